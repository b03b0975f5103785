package dev.trefoil.internal.weierstrass;

import dev.trefoil.internal.field.WeierstrassKernels;

/**
 * Rows of affine points, each row the odd multiples P, 3P, 5P, … of some point. A table is filled
 * once and then only read. The point's order must be a prime above 2 · columns.
 */
final class PointTable {
  final long[] limbs;
  final int columns;
  private final int size;

  PointTable(int size, int rows, int columns) {
    this.size = size;
    this.columns = columns;
    limbs = new long[2 * size * rows * columns];
  }

  int offset(int row, int column) {
    return 2 * size * (row * columns + column);
  }

  void get(int row, int column, long[] x, long[] y) {
    int at = offset(row, column);
    for (int i = 0; i < x.length; i++) {
      x[i] = limbs[at + i];
      y[i] = limbs[at + size + i];
    }
  }

  private void set(int row, int column, long[] x, long[] y) {
    int at = offset(row, column);
    for (int i = 0; i < x.length; i++) {
      limbs[at + i] = x[i];
      limbs[at + size + i] = y[i];
    }
  }

  /** Fills a row from the accumulator's point, which is left doubled. */
  void fill(int row, Accumulator point) {
    fill(row, point, true);
  }

  /**
   * Fills a row without an inversion, and returns the Z that its points then share. The formulas
   * for a = 0 can treat them as affine, if the final Z is multiplied by this one.
   */
  long[] fillWithSharedZ(int row, Accumulator point) {
    return fill(row, point, false);
  }

  /** Adds 2P over and over with a shared Z, then walks back to bring all to the last Z. */
  private long[] fill(int row, Accumulator point, boolean affine) {
    WeierstrassKernels kernels = point.kernels;
    long[] x = point.addendX;
    long[] y = point.addendY;
    long[] scale = point.field.element();
    kernels.add(scale, point.y, point.y);
    point.rescale(point.x, point.y, scale);
    point.twice(1);
    long[] stepX = point.x.clone();
    long[] stepY = point.y.clone();
    long[] z = point.z.clone();
    long[][] factors = new long[columns][];
    set(row, 0, x, y);
    for (int i = 1; i < columns; i++) {
      factors[i] = point.field.element();
      kernels.addSameZ(x, y, stepX, stepY, factors[i]);
      kernels.multiply(z, z, factors[i]);
      set(row, i, x, y);
    }
    Accumulator.copy(scale, affine ? point.field.invert(kernels, z) : point.field.one());
    for (int i = columns - 1; i >= 0; i--) {
      get(row, i, x, y);
      point.rescale(x, y, scale);
      set(row, i, x, y);
      if (i > 0) {
        kernels.multiply(scale, scale, factors[i]);
      }
    }
    return z;
  }

  /** Fills row 1 with the images of row 0 under (x, y) → (βx, y). */
  void fillImages(Accumulator scratch, long[] beta) {
    for (int i = 0; i < columns; i++) {
      get(0, i, scratch.addendX, scratch.addendY);
      scratch.kernels.multiply(scratch.addendX, scratch.addendX, beta);
      set(1, i, scratch.addendX, scratch.addendY);
    }
  }
}
