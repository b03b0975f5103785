package dev.trefoil.internal.weierstrass;

import dev.trefoil.internal.field.CurveField;
import dev.trefoil.internal.field.Digits;
import dev.trefoil.internal.group.AffinePoint;
import java.math.BigInteger;

/**
 * Computes uG + vQ for public values, by Straus's method: all parts of both scalars share one run
 * of doublings, and each adds only at the few non-zero digits of its sparse form.
 */
final class SumOfProducts {
  private static final int BASE_WIDTH = 11;
  private static final int POINT_WIDTH = 5;

  private final Splitter splitter;
  private final int baseWidth;
  private final int pointWidth;
  private final PointTable baseTable;

  SumOfProducts(CurveField field, Splitter splitter, BigInteger n, AffinePoint base) {
    this.splitter = splitter;
    baseWidth = Math.min(BASE_WIDTH, n.bitLength());
    pointWidth = Math.min(splitter.bits() > 400 ? POINT_WIDTH + 1 : POINT_WIDTH, n.bitLength());
    baseTable = table(new Accumulator(field), base, baseWidth);
  }

  private PointTable table(Accumulator scratch, AffinePoint point, int width) {
    PointTable table = new PointTable(scratch.field.limbs(), splitter.parts(), 1 << (width - 2));
    scratch.load(point);
    scratch.start();
    table.fill(0, scratch);
    splitter.completeTable(table, scratch);
    return table;
  }

  /** Sets the accumulator to uG + vQ, for a finite Q. */
  void sumVartime(Accumulator sum, long[] u, long[] v, AffinePoint q, boolean complete) {
    PointTable pointTable = table(sum, q, pointWidth);
    int parts = splitter.parts();
    long[][] ofU = splitter.split(u);
    long[][] ofV = splitter.split(v);
    short[][] digits = new short[2 * parts][];
    for (int part = 0; part < parts; part++) {
      digits[part] = Digits.sparseVartime(ofU[part], baseWidth, splitter.bits());
      digits[parts + part] = Digits.sparseVartime(ofV[part], pointWidth, splitter.bits());
    }
    boolean started = false;
    for (int i = splitter.bits(); i >= 0; i--) {
      sum.twice(started ? 1 : 0);
      for (int term = 0; term < digits.length; term++) {
        if (digits[term][i] != 0) {
          boolean ofBase = term < parts;
          sum.loadVartime(
              ofBase ? baseTable : pointTable, ofBase ? term : term - parts, digits[term][i]);
          if (started) {
            sum.add(complete);
          } else {
            sum.start();
            started = true;
          }
        }
      }
    }
  }
}
