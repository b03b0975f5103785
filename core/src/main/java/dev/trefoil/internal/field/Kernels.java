package dev.trefoil.internal.field;

/**
 * A field that coordinates lie in, with what every curve model needs of it. An instance owns
 * scratch space, so each computation takes a fresh one.
 */
public abstract class Kernels extends ModularField {
  /** Sets r = a² / R. */
  public abstract void square(long[] r, long[] a);

  /** Sets r = u + v. */
  public abstract void add(long[] r, long[] u, long[] v);

  /** Sets r = u − v. */
  public abstract void subtract(long[] r, long[] u, long[] v);

  /** Sets r = −r if the mask is set. */
  public abstract void negateIf(long[] r, long mask);

  /**
   * Copies one coordinate of one of {@code count} points in a table, given the offset of the first
   * point's. It reads all of them, so that the index stays secret.
   */
  public abstract void lookUp(long[] r, long[] table, int offset, int count, int index);
}
