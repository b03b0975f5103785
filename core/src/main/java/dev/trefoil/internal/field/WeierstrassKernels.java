package dev.trefoil.internal.field;

import java.math.BigInteger;

/** One short Weierstrass curve's {@link dev.trefoil.internal.formulas.Kernel} formulas. */
public abstract class WeierstrassKernels extends Kernels {
  /** Returns an instance with scratch space of its own. */
  public abstract WeierstrassKernels fresh();

  /** Returns the u for which the kernels work on the isomorphic curve of points (u²x, u³y). */
  public BigInteger twist() {
    return BigInteger.ONE;
  }

  /**
   * Copies one coordinate of one of {@code count} points in a table, given the offset of the first
   * point's. It reads all of them, so that the index stays secret.
   */
  public abstract void lookUp(long[] r, long[] table, int offset, int count, int index);

  /** Copies d·P, for a secret odd d, from a table of P, 3P, 5P and so on, each as x then y. */
  public final void lookUpSigned(long[] x, long[] y, long[] table, int offset, int count, int d) {
    int sign = d >> 31;
    lookUp(x, table, offset, count, (d ^ sign) >> 1);
    lookUp(y, table, offset + x.length, count, (d ^ sign) >> 1);
    negateIf(y, sign);
  }

  /** Doubles a Jacobian point in place. */
  public abstract void twice(long[] x1, long[] y1, long[] z1, long[] a);

  /** Adds an affine point to a Jacobian one in place, unless they share their x. */
  public abstract void addAffine(long[] x1, long[] y1, long[] z1, long[] x2, long[] y2);

  /** Does the same for a point that keeps Z² and Z³. */
  public abstract void addInRun(long[] x1, long[] y1, long[] zz, long[] zzz, long[] x2, long[] y2);

  /** Adds the second point to the first, when both have the same Z and differ in x. */
  public abstract void addSameZ(long[] x1, long[] y1, long[] x2, long[] y2, long[] factor);

  /** Adds affine points in place, given the inverse of x2 − x1. */
  public abstract void chord(long[] x1, long[] y1, long[] x2, long[] y2, long[] inverse);

  /** Doubles an affine point in place, given the inverse of 2·y1. */
  public abstract void tangent(long[] x1, long[] y1, long[] inverse, long[] a);
}
