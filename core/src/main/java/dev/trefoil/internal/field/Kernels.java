package dev.trefoil.internal.field;

/**
 * A field that coordinates lie in, with what every curve model needs of it. An instance owns
 * scratch space, so each computation takes a fresh one.
 */
public abstract class Kernels extends ModularField implements FieldProducts<long[]> {
  @Override
  public final long[] element() {
    return new long[limbs()];
  }

  @Override
  public abstract void multiply(long[] r, long[] a, long[] b);

  /** Sets r = a² / R. */
  @Override
  public abstract void square(long[] r, long[] a);

  /** Sets r = u + v. */
  public abstract void add(long[] r, long[] u, long[] v);

  /** Returns a · b, as a new element. */
  public final long[] times(long[] a, long[] b) {
    long[] product = element();
    multiply(product, a, b);
    return product;
  }

  /** Returns u + v, as a new element. */
  public final long[] plus(long[] u, long[] v) {
    long[] sum = element();
    add(sum, u, v);
    return sum;
  }

  /** Sets r = u − v. */
  public abstract void subtract(long[] r, long[] u, long[] v);

  /** Sets r = −r if the mask is set. */
  public abstract void negateIf(long[] r, long mask);
}
