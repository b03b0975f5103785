package dev.trefoil.internal.weierstrass;

import dev.trefoil.internal.field.CurveField;
import dev.trefoil.internal.field.Digits;
import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.lanes.LaneCodec;
import dev.trefoil.internal.lanes.LaneKernels;
import dev.trefoil.internal.lanes.Lanes;
import dev.trefoil.internal.lanes.WeierstrassLanes;
import java.math.BigInteger;

/**
 * A {@link FixedBase} table in lanes. Its rows are cut into four runs, one for each lane, and the
 * four sums grow abreast. Within a run no addition is exceptional, for the reason that {@code
 * FixedBase} gives. Immutable.
 */
final class LaneTable {
  private static final int LANES = LaneKernels.LANES;

  private final Splitter splitter;
  private final int steps;
  private final int columns;
  private final double[] one;

  /** For each step and column, a bundle of x and a bundle of y. */
  private final double[] table;

  LaneTable(CurveField field, LaneCodec codec, BigInteger n, AffinePoint point) {
    FixedBase scalar = new FixedBase(field, n, point, LANES);
    splitter = new Splitter(n);
    steps = scalar.rows() / LANES;
    columns = scalar.table().columns;
    one = codec.constant(BigInteger.ONE);
    table = new double[steps * columns * 2 * one.length];
    Accumulator entry = new Accumulator(field);
    for (int row = 0; row < scalar.rows(); row++) {
      for (int column = 0; column < columns; column++) {
        scalar.table().get(row, column, entry.addendX, entry.addendY);
        int at = (row % steps * columns + column) * 2 * one.length + row / steps;
        codec.set(table, at, field.toWords(entry.kernels, entry.addendX, field.plain()));
        codec.set(
            table, at + one.length, field.toWords(entry.kernels, entry.addendY, field.plain()));
      }
    }
  }

  /** Returns four homogeneous points whose sum is kP. */
  double[][] quarters(WeierstrassLanes lanes, long[] k, Lanes.LookUp<double[]> lookUp) {
    int[] byRow = Digits.odd(splitter.split(k)[0], FixedBase.WIDTH, LANES * steps);
    int[] digits = new int[byRow.length];
    for (int row = 0; row < byRow.length; row++) {
      digits[row % steps * LANES + row / steps] = byRow[row];
    }
    double[] x = lanes.element();
    double[] y = lanes.element();
    double[] z = one.clone();
    double[] cube = one.clone();
    double[] addendX = lanes.element();
    double[] addendY = lanes.element();
    lookUp.into(x, y, table, 0, columns, digits, 0);
    for (int step = 1; step < steps; step++) {
      lookUp.into(addendX, addendY, table, step, columns, digits, LANES * step);
      lanes.addInRun(x, y, z, cube, addendX, addendY);
    }
    lanes.multiply(x, x, cube);
    lanes.multiply(y, y, z);
    lanes.multiply(z, z, cube);
    double[][] points = new double[LANES][x.length];
    for (int lane = 0; lane < LANES; lane++) {
      for (int at = 0; at < x.length; at += LANES) {
        points[lane][at] = x[at + lane];
        points[lane][at + 1] = y[at + lane];
        points[lane][at + 2] = z[at + lane];
      }
    }
    return points;
  }
}
