package dev.trefoil.internal.field;

/**
 * Constant-time products modulo one prime. An element is an array of {@link #limbs} limbs that
 * stands for its value divided by R. Limbs are signed and need not be reduced. Every method accepts
 * what any method produces: for generated code, the generator proves that. A result may overwrite
 * an operand.
 */
public abstract class ModularField {
  /** Returns the length of an element. */
  public abstract int limbs();

  /** Returns the exponent of R, which is 1 or Montgomery's power of two. */
  public abstract int radixBits();

  /** Cuts a number below the prime from words into limbs. */
  public abstract void unpack(long[] r, long[] words);

  /**
   * Writes the result of a {@link #multiply} as words in two's complement, and returns the mask of
   * its sign. It lies above −p and below 2p.
   */
  public abstract long pack(long[] words, long[] a);

  /** Sets r = a · b / R. */
  public abstract void multiply(long[] r, long[] a, long[] b);
}
