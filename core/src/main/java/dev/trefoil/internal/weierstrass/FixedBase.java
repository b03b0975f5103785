package dev.trefoil.internal.weierstrass;

import dev.trefoil.internal.field.ColumnScan;
import dev.trefoil.internal.field.CurveField;
import dev.trefoil.internal.field.Digits;
import dev.trefoil.internal.field.Lazy;
import dev.trefoil.internal.group.AffinePoint;
import java.math.BigInteger;

/**
 * Multiplies one point without doublings: row i of its table holds the odd multiples of 2^(width·i)
 * · P, so each digit costs one addition.
 *
 * <p>Before row i, the sum is s·P with s odd and |s| &lt; 2^(width·i), and the addend is t·P with t
 * an odd multiple of 2^(width·i). So s ± t is odd, and below 2^(width·(i + 1)) in size. Until the
 * last row that is below n, so the points never share their x. The last addition is complete.
 */
final class FixedBase {
  /** 43 additions and 110 KB for a 256-bit curve. Wider rows take longer to scan than they save. */
  static final int WIDTH = 6;

  private final Splitter splitter;
  private final PointTable table;
  private final int width;
  private final int rows;

  private final Lazy<ColumnScan> byColumn =
      new Lazy<>() {
        @Override
        protected ColumnScan build() {
          return new ColumnScan(table.limbs, rows, table.columns);
        }
      };

  /** Rounds the number of rows up to a multiple of {@code runs}. */
  FixedBase(CurveField field, BigInteger n, AffinePoint point, int runs) {
    splitter = new Splitter(n);
    width = Math.min(WIDTH, n.bitLength() - 1);
    rows = (n.bitLength() + runs * width - 1) / (runs * width) * runs;
    table = new PointTable(field.limbs(), rows, 1 << (width - 1));
    Accumulator power = new Accumulator(field);
    power.load(point);
    power.start();
    for (int row = 0; row < rows; row++) {
      table.fill(row, power);
      power.twice(width - 1);
    }
  }

  int rows() {
    return rows;
  }

  PointTable table() {
    return table;
  }

  int[] digits(long[] k) {
    return Digits.odd(splitter.split(k)[0], width, rows);
  }

  /** Sets the accumulator to kP. */
  void multiply(Accumulator sum, long[] k) {
    int[] digits = digits(k);
    long[] picked = byColumn.get().pick(digits);
    long[] square = sum.field.one().clone();
    for (int row = 0; row < rows - 1; row++) {
      load(sum, picked, row, digits[row]);
      if (row == 0) {
        sum.start();
      } else {
        sum.kernels.addInRun(sum.x, sum.y, square, sum.z, sum.addendX, sum.addendY);
      }
    }
    // With Z³ in place of Z, the point is Jacobian again.
    sum.rescale(sum.x, sum.y, square);
    Accumulator.copy(sum.x, sum.addendX);
    Accumulator.copy(sum.y, sum.addendY);
    load(sum, picked, rows - 1, digits[rows - 1]);
    sum.addComplete();
  }

  private static void load(Accumulator sum, long[] picked, int row, int digit) {
    int size = sum.addendX.length;
    for (int i = 0; i < size; i++) {
      sum.addendX[i] = picked[2 * size * row + i];
      sum.addendY[i] = picked[2 * size * row + size + i];
    }
    sum.kernels.negateIf(sum.addendY, digit >> 31);
  }

  /** Adds kP to the accumulator, or replaces its point if {@code first}. */
  void addVartime(Accumulator sum, long[] k, boolean first, boolean complete) {
    int[] digits = digits(k);
    for (int row = 0; row < rows; row++) {
      sum.loadVartime(table, row, digits[row]);
      if (first && row == 0) {
        sum.start();
      } else {
        sum.add(complete);
      }
    }
  }
}
