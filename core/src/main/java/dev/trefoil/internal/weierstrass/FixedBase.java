package dev.trefoil.internal.weierstrass;

import dev.trefoil.internal.field.CurveField;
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
  private final Splitter splitter;
  private final PointTable table;
  private final int width;
  private final int rows;

  FixedBase(CurveField field, BigInteger n, AffinePoint point, int wantedWidth) {
    splitter = new Splitter(n);
    width = Math.min(wantedWidth, n.bitLength() - 1);
    rows = (n.bitLength() + width - 1) / width;
    table = new PointTable(field.limbs(), rows, 1 << (width - 1));
    Accumulator power = new Accumulator(field);
    power.load(point);
    power.start();
    for (int row = 0; row < rows; row++) {
      table.fill(row, power);
      power.twice(width - 1);
    }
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
    sum.load(table, 0, digits[0]);
    sum.start();
    for (int row = 1; row < rows; row++) {
      sum.load(table, row, digits[row]);
      sum.add(row == rows - 1);
    }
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
