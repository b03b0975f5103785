package dev.trefoil.internal.weierstrass;

import dev.trefoil.internal.field.Digits;
import dev.trefoil.internal.lanes.LaneCodec;
import dev.trefoil.internal.lanes.WeierstrassLanes;
import java.math.BigInteger;

/**
 * Signed windows for a = 0, on the digits of {@link VariableBase}. A doubling takes two levels and
 * an addition three. Both are complete, so no scalar is a special case, and the table needs no
 * inversion.
 */
final class LaneWindows extends LaneMethod {
  private static final int BASE_WIDTH = 11;
  private static final int POINT_WIDTH = 5;

  private final VariableBase secretDigits;
  private final Splitter splitter;

  /** Multiplies X by β, and leaves Y and Z. */
  private final double[] endomorphism;

  private final double[] baseTable;

  /** Every curve that has such lanes has an endomorphism, and so two parts to a scalar. */
  LaneWindows(TunedGroup group, LaneCodec codec, WeierstrassLanes.Windows lanes) {
    super(group.field(), codec);
    secretDigits = group.variableBase();
    splitter = group.splitter();
    endomorphism = codec.constant(splitter.beta(), BigInteger.ONE);
    Accumulator base = new Accumulator(field, group.projective(group.base()));
    baseTable = table(lanes, enter(lanes, base), 1 << (BASE_WIDTH - 2));
  }

  /** Returns P, 3P, 5P and so on, and then their images. */
  private double[] table(WeierstrassLanes.Windows lanes, double[] point, int count) {
    double[] table = new double[2 * count * point.length];
    double[] twice = lanes.element();
    double[] entry = point.clone();
    lanes.start(point);
    lanes.twicePoint();
    lanes.finish(twice);
    lanes.start(point);
    for (int i = 0; i < count; i++) {
      if (i > 0) {
        lanes.addPoint(twice);
        lanes.finish(entry);
      }
      System.arraycopy(entry, 0, table, i * entry.length, entry.length);
      lanes.multiply(entry, entry, endomorphism);
      System.arraycopy(entry, 0, table, (count + i) * entry.length, entry.length);
    }
    return table;
  }

  @Override
  double[] multiply(WeierstrassLanes any, Accumulator point, long[] k) {
    WeierstrassLanes.Windows lanes = (WeierstrassLanes.Windows) any;
    int count = 1 << (secretDigits.width() - 1);
    double[] first = enter(lanes, point);
    double[] table = table(lanes, first, count);
    double[] addend = lanes.element();
    int[] digits = secretDigits.digits(k);
    int parts = splitter.parts();
    for (int i = digits.length - 1; i >= 0; i--) {
      boolean top = i == digits.length - 1;
      lanes.setDigitForAll(digits[i]);
      lanes.pickOwn(
          top ? first : addend, table, i % parts * count * first.length, first.length, count, true);
      if (top) {
        lanes.start(first);
      } else {
        lanes.addPoint(addend);
      }
      for (int j = 0; i > 0 && i % parts == 0 && j < secretDigits.width(); j++) {
        lanes.twicePoint();
      }
    }
    lanes.finish(addend);
    return addend;
  }

  /** Returns uG + vQ by Straus's method, as {@link SumOfProducts} does, for a finite Q. */
  double[] sumVartime(WeierstrassLanes any, long[] u, long[] v, Accumulator q) {
    WeierstrassLanes.Windows lanes = (WeierstrassLanes.Windows) any;
    double[][] tables = {baseTable, table(lanes, enter(lanes, q), 1 << (POINT_WIDTH - 2))};
    long[][] ofU = splitter.split(u);
    long[][] ofV = splitter.split(v);
    short[][] digits = new short[4][];
    for (int part = 0; part < 2; part++) {
      digits[part] = Digits.sparseVartime(ofU[part], BASE_WIDTH, splitter.bits());
      digits[2 + part] = Digits.sparseVartime(ofV[part], POINT_WIDTH, splitter.bits());
    }
    double[] addend = lanes.element();
    lanes.start(infinity);
    for (int i = splitter.bits(); i >= 0; i--) {
      lanes.twicePoint();
      for (int term = 0; term < digits.length; term++) {
        int digit = digits[term][i];
        if (digit != 0) {
          double[] table = tables[term / 2];
          int at = term % 2 * table.length / 2 + (Math.abs(digit) >> 1) * addend.length;
          lanes.fetchVartime(addend, table, at, digit >> 31);
          lanes.addPoint(addend);
        }
      }
    }
    lanes.finish(addend);
    return addend;
  }

  @Override
  void exercise(WeierstrassLanes any, double[] bundle) {
    WeierstrassLanes.Windows lanes = (WeierstrassLanes.Windows) any;
    lanes.start(bundle);
    lanes.twicePoint();
    lanes.twicePoint();
    lanes.addPoint(bundle);
    lanes.twicePoint();
    lanes.finish(bundle);
    lanes.fetchVartime(bundle, bundle, 0, 0);
  }
}
