package dev.trefoil.internal.edwards;

import static dev.trefoil.internal.edwards.EdwardsField.FIELD;

import dev.trefoil.internal.constants.Curve25519;
import dev.trefoil.internal.field.Digits;
import dev.trefoil.internal.field.EdwardsKernels;
import dev.trefoil.internal.lanes.EdwardsLanes;
import dev.trefoil.internal.lanes.LaneCodec;
import dev.trefoil.internal.lanes.LaneKernels;
import java.math.BigInteger;
import java.util.stream.IntStream;

/** Curve25519's multiplications in SIMD lanes. Thread-safe. */
final class EdwardsLaneMultiplier {
  private static final int LANES = LaneKernels.LANES;

  /** The width of the regular digits with which four keys are multiplied abreast. */
  private static final int ABREAST_WIDTH = 5;

  private final EdwardsLanes prototype;
  private final LaneCodec codec;
  private final double[] neutral;

  /** Turns a point's T into D. */
  private final double[] toAddend;

  private final EdwardsLaneTable base;
  private final double[] oddBases;

  EdwardsLaneMultiplier(EdwardsLanes prototype, EdwardsPoint generator, EdwardsTable table) {
    this.prototype = prototype;
    codec = new LaneCodec(prototype, FIELD.modulus());
    neutral = codec.constant(BigInteger.ZERO, BigInteger.ONE, BigInteger.ONE, BigInteger.ZERO);
    toAddend =
        codec.constant(BigInteger.ONE, BigInteger.ONE, BigInteger.ONE, Curve25519.D.shiftLeft(1));
    base = new EdwardsLaneTable(table, codec);
    oddBases = oddMultiples(fresh(), enter(generator), 1 << (EdwardsGroup.BASE_WIDTH - 2));
  }

  EdwardsLanes fresh() {
    return prototype.fresh();
  }

  LaneCodec codec() {
    return codec;
  }

  private double[] enter(EdwardsPoint point) {
    EdwardsKernels kernels = EdwardsField.KERNELS;
    double[] bundle = prototype.element();
    long[][] coordinates = {point.x, point.y, point.z, point.t};
    for (int lane = 0; lane < LANES; lane++) {
      codec.set(bundle, lane, FIELD.number(kernels, coordinates[lane]));
    }
    return bundle;
  }

  /** Returns the chain's point, without its T. */
  private EdwardsPoint leave(EdwardsLanes lanes) {
    double[] bundle = lanes.element();
    lanes.finish(bundle);
    return point(codec.get(bundle, 0), codec.get(bundle, 1), codec.get(bundle, 2));
  }

  private static EdwardsPoint point(long[] x, long[] y, long[] z) {
    EdwardsPoint point = new EdwardsPoint();
    point.kernels.unpack(point.x, x);
    point.kernels.unpack(point.y, y);
    point.kernels.unpack(point.z, z);
    return point;
  }

  private double[] oddMultiples(EdwardsLanes lanes, double[] point, int count) {
    double[] table = new double[count * point.length];
    double[] step = lanes.element();
    double[] entry = point.clone();
    lanes.start(point);
    lanes.twicePoint();
    lanes.finish(step);
    lanes.multiply(step, step, toAddend);
    lanes.start(point);
    for (int i = 0; i < count; i++) {
      if (i > 0) {
        lanes.addPoint(step);
        lanes.finish(entry);
      }
      lanes.multiply(entry, entry, toAddend);
      System.arraycopy(entry, 0, table, i * entry.length, entry.length);
    }
    return table;
  }

  /** Returns kB, for an odd k. */
  EdwardsPoint timesBase(long[] k) {
    EdwardsLanes lanes = fresh();
    lanes.start(neutral);
    base.add(lanes, k, EdwardsLaneTable::scan);
    return leave(lanes);
  }

  /** Returns sB − hA by Straus's method, for their sparse digits. */
  EdwardsPoint differenceVartime(short[] ofBase, short[] ofKey, EdwardsKey key) {
    EdwardsLanes lanes = fresh();
    double[] oddKeys = oddMultiples(lanes, enter(key.opposite), 1 << (EdwardsGroup.KEY_WIDTH - 2));
    double[] addend = lanes.element();
    lanes.start(neutral);
    for (int i = ofBase.length - 1; i >= 0; i--) {
      lanes.twicePoint();
      addVartime(lanes, oddBases, ofBase[i], addend);
      addVartime(lanes, oddKeys, ofKey[i], addend);
    }
    return leave(lanes);
  }

  private static void addVartime(EdwardsLanes lanes, double[] table, int digit, double[] addend) {
    if (digit != 0) {
      lanes.fetchVartime(addend, table, (Math.abs(digit) >> 1) * addend.length, digit >> 31);
      lanes.addPoint(addend);
    }
  }

  /** Returns sB − hA from both tables, for an odd s. */
  EdwardsPoint preparedDifferenceVartime(long[] s, long[] h, EdwardsKey key) {
    EdwardsLanes lanes = fresh();
    lanes.start(neutral);
    base.add(lanes, s, EdwardsLaneTable::fetchVartime);
    key.laneTable(codec).add(lanes, EdwardsGroup.oddAbove(h), EdwardsLaneTable::fetchVartime);
    if (h[0] % 2 == 0) {
      double[] addend = enter(key.opposite);
      lanes.multiply(addend, addend, toAddend);
      addVartime(lanes, addend, -1, addend);
    }
    return leave(lanes);
  }

  /** Returns sB − hA for four keys abreast, with odd s. */
  EdwardsPoint[] differencesVartime(long[][] s, long[][] h, EdwardsKey[] keys) {
    EdwardsLanes lanes = fresh();
    int length = neutral.length;
    int count = 1 << (ABREAST_WIDTH - 1);
    int windows = EdwardsField.BITS / ABREAST_WIDTH;
    double[] table = new double[count * LANES * length];
    int[][] digits = new int[LANES][];
    for (int lane = 0; lane < LANES; lane++) {
      double[] own = oddMultiples(lanes, enter(keys[lane].opposite), count);
      for (int i = 0; i < own.length; i++) {
        table[(i / length * LANES + i % LANES) * length + i % length / LANES * LANES + lane] =
            own[i];
      }
      digits[lane] = Digits.odd(EdwardsGroup.oddAbove(h[lane]), ABREAST_WIDTH, windows);
    }
    double[] one = codec.constant(BigInteger.ONE);
    double[][] sum = {lanes.element(), one, one.clone(), lanes.element()};
    double[][] addend = new double[LANES][length];
    for (int window = windows - 1; window >= 0; window--) {
      int at = window;
      EdwardsLaneTable.fetchVartime(
          lanes,
          addend,
          table,
          0,
          IntStream.range(0, LANES).map(lane -> digits[lane][at]).toArray());
      lanes.addProjective(
          sum[0], sum[1], sum[2], sum[3], addend[0], addend[1], addend[2], addend[3]);
      for (int i = 1; window > 0 && i < ABREAST_WIDTH; i++) {
        lanes.twiceWithoutT(sum[0], sum[1], sum[2]);
      }
      if (window > 0) {
        lanes.twice(sum[0], sum[1], sum[2], sum[3]);
      }
    }
    // An even h was raised by one, which is taken off again. The other lanes add the neutral point.
    EdwardsLaneTable.fetchVartime(lanes, addend, table, 0, new int[] {-1, -1, -1, -1});
    for (int i = 0; i < LANES * length; i++) {
      if (h[i % LANES][0] % 2 == 1) {
        addend[i / length][i % length] = neutral[i % length / LANES * LANES + i / length];
      }
    }
    lanes.addProjective(sum[0], sum[1], sum[2], sum[3], addend[0], addend[1], addend[2], addend[3]);
    base.addAbreastVartime(lanes, sum, s);
    return IntStream.range(0, LANES)
        .mapToObj(
            lane ->
                point(codec.get(sum[0], lane), codec.get(sum[1], lane), codec.get(sum[2], lane)))
        .toArray(EdwardsPoint[]::new);
  }

  /** Returns a round that calls every method in lanes, on zeros. */
  Runnable exercise() {
    EdwardsLanes lanes = fresh();
    double[] any = lanes.element();
    double[] table = new double[EdwardsTable.COLUMNS * any.length];
    return () -> {
      lanes.start(any);
      lanes.twicePoint();
      lanes.twicePoint();
      lanes.addPoint(any);
      lanes.twicePoint();
      lanes.finish(any);
      lanes.start(any);
      lanes.addPoint(any);
      lanes.addPoint(any);
      lanes.finish(any);
      lanes.start(any);
      lanes.ladderLink(any, 0);
      lanes.ladderLink(any, 1);
      lanes.finish(any);
      lanes.twice(any, any, any, any);
      lanes.twiceWithoutT(any, any, any);
      lanes.addProjective(any, any, any, any, any, any, any, any);
      lanes.addAffine(any, any, any, any, any, any, any);
      lanes.ladderStep(any, any, any, any, any);
      lanes.swapIf(any, any, 0);
      lanes.pickOwn(any, table, 0, any.length, EdwardsTable.COLUMNS / 2, false);
      lanes.fetchVartime(any, table, 0, 0);
    };
  }
}
