package dev.trefoil.internal.field;

import java.math.BigInteger;

/**
 * One curve's constant-time field operations and {@link dev.trefoil.internal.formulas.Kernel}
 * formulas. An instance owns scratch space, so each computation takes a {@link #fresh} one.
 *
 * <p>An element is an array of {@link #limbs} limbs that stands for its value divided by {@link
 * #radix}. Limbs are signed and need not be reduced. Every method accepts what any method produces:
 * for generated code, the generator proves that. A result may overwrite an operand.
 */
public abstract class Kernels {
  /** Returns an instance with scratch space of its own. */
  public abstract Kernels fresh();

  /** Returns the length of an element. */
  public abstract int limbs();

  /** Returns the R by which {@link #multiply} divides: 1, or Montgomery's power of two. */
  public abstract BigInteger radix();

  /** Returns the u for which the kernels work on the isomorphic curve of points (u²x, u³y). */
  public BigInteger twist() {
    return BigInteger.ONE;
  }

  /** Cuts a number below p from words into limbs. */
  public abstract void unpack(long[] r, long[] words);

  /**
   * Writes the result of a {@link #multiply} as words in two's complement, and returns the mask of
   * its sign. It lies above −p and below 2p.
   */
  public abstract long pack(long[] words, long[] a);

  /** Sets r = a · b / R. */
  public abstract void multiply(long[] r, long[] a, long[] b);

  /** Sets r = a² / R. */
  public abstract void square(long[] r, long[] a);

  /** Sets r = −r if the mask is set. */
  public abstract void negateIf(long[] r, long mask);

  /**
   * Copies one of {@code count} points that lie in a table from {@code offset} on, each as x then
   * y. It reads all of them, so that the index stays secret.
   */
  public abstract void lookUp(long[] x, long[] y, long[] table, int offset, int count, int index);

  /** Copies d·P, for a secret odd d, from such a table of P, 3P, 5P and so on. */
  public final void lookUpSigned(long[] x, long[] y, long[] table, int offset, int count, int d) {
    int sign = d >> 31;
    lookUp(x, y, table, offset, count, (d ^ sign) >> 1);
    negateIf(y, sign);
  }

  /** Sets r = u + v. */
  public abstract void add(long[] r, long[] u, long[] v);

  /** Sets r = u − v. */
  public abstract void subtract(long[] r, long[] u, long[] v);

  /** Doubles a Jacobian point in place. */
  public abstract void twice(long[] x1, long[] y1, long[] z1, long[] a);

  /** Adds an affine point to a Jacobian one in place, unless they share their x. */
  public abstract void addAffine(long[] x1, long[] y1, long[] z1, long[] x2, long[] y2);

  /** Adds the second point to the first, when both have the same Z and differ in x. */
  public abstract void addSameZ(long[] x1, long[] y1, long[] x2, long[] y2, long[] factor);

  /** Adds affine points in place, given the inverse of x2 − x1. */
  public abstract void chord(long[] x1, long[] y1, long[] x2, long[] y2, long[] inverse);

  /** Doubles an affine point in place, given the inverse of 2·y1. */
  public abstract void tangent(long[] x1, long[] y1, long[] inverse, long[] a);
}
