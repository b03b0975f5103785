package dev.trefoil.internal.lanes;

/**
 * One curve's generated lane code. A bundle holds limb 0 of every lane, then limb 1, and so on.
 * Limbs are whole numbers of either sign, and an element's value lies above −p and below p.
 */
abstract class VectorKernels {
  final int lanes;
  final int limbs;
  final int width;

  /** No limb is larger in size, and the top limb is within {@link #topBound}. */
  final long limbBound;

  final long topBound;

  VectorKernels(int lanes, int limbs, int width, long limbBound, long topBound) {
    this.lanes = lanes;
    this.limbs = limbs;
    this.width = width;
    this.limbBound = limbBound;
    this.topBound = topBound;
  }

  abstract VectorKernels fresh();

  abstract void multiply(double[] r, double[] a, double[] b);

  abstract void add(double[] r, double[] u, double[] v);

  abstract void subtract(double[] r, double[] u, double[] v);

  abstract void chord(double[] x1, double[] y1, double[] x2, double[] y2, double[] inverse);

  abstract void tangent(double[] x1, double[] y1, double[] inverse, double[] a);

  /** Sets each lane to its sign times its entry, of {@code count} bundles that lie two apart. */
  abstract void scanOwn(
      double[] r, double[] table, int offset, int count, double[] index, double[] sign);

  /** The same for a table of single elements. */
  abstract void scanShared(
      double[] r, double[] table, int offset, int count, double[] index, double[] sign);
}
