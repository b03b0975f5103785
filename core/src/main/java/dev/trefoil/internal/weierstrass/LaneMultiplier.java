package dev.trefoil.internal.weierstrass;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.field.CurveField;
import dev.trefoil.internal.field.Lazy;
import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.lanes.LaneCodec;
import dev.trefoil.internal.lanes.VectorLanes;
import dev.trefoil.internal.lanes.WeierstrassLanes;
import org.jspecify.annotations.Nullable;

/** A group's multiplications in SIMD lanes. Thread-safe. */
final class LaneMultiplier {
  private final TunedGroup group;
  private final LaneCodec codec;
  private final VectorLanes prototype;
  private final LaneMethod method;
  private final LaneTable base;

  private final Lazy<BatchMultiplier<double[]>> batch =
      new Lazy<>() {
        @Override
        protected BatchMultiplier<double[]> build() {
          return new BatchMultiplier<>(group, prototype);
        }
      };

  LaneMultiplier(TunedGroup group, WeierstrassLanes kernels) {
    this.group = group;
    CurveField field = group.field();
    EllipticCurve curve = group.curve();
    codec = new LaneCodec(kernels, field.modulus());
    prototype = new VectorLanes(kernels, codec, field, codec.constant(curve.a()));
    method =
        kernels instanceof WeierstrassLanes.Windows windows
            ? new LaneWindows(group, codec, windows)
            : new LaneLadder(field, codec, curve.order());
    base = table(group.base());
  }

  LaneTable table(AffinePoint point) {
    return new LaneTable(group.field(), codec, group.curve().order(), point);
  }

  VectorLanes fresh() {
    return prototype.fresh();
  }

  BatchMultiplier<double[]> batch() {
    return batch.get();
  }

  /** Sets the accumulator to kG. */
  void multiplyBase(Accumulator result, long[] k) {
    VectorLanes lanes = fresh();
    double[][] quarters = base.quarters(lanes.kernels(), k, lanes::lookUpOwn);
    lanes.kernels().start(quarters[0]);
    addFrom(lanes.kernels(), quarters, 1);
    leave(result, lanes.kernels());
  }

  /** Multiplies the accumulator's point, which must be finite, by k. */
  void multiply(Accumulator point, long[] k) {
    method.leave(point, method.multiply(prototype.kernels().fresh(), point, k));
  }

  /** Sets the accumulator to uG + vQ, for a finite Q that may have a table. */
  void sumVartime(Accumulator sum, long[] u, long[] v, AffinePoint q, @Nullable LaneTable ofQ) {
    VectorLanes lanes = fresh();
    WeierstrassLanes kernels = lanes.kernels();
    if (ofQ == null) {
      sum.load(q);
      sum.start();
      if (method instanceof LaneWindows windows) {
        method.leave(sum, windows.sumVartime(kernels, u, v, sum));
        return;
      }
    }
    double[][] ofU = base.quarters(kernels, u, lanes::fetchOwnVartime);
    double[][] ofV =
        ofQ == null
            ? new double[][] {method.multiply(kernels, sum, v)}
            : ofQ.quarters(kernels, v, lanes::fetchOwnVartime);
    kernels.start(ofU[0]);
    addFrom(kernels, ofU, 1);
    addFrom(kernels, ofV, 0);
    leave(sum, kernels);
  }

  private static void addFrom(WeierstrassLanes lanes, double[][] points, int first) {
    for (int i = first; i < points.length; i++) {
      lanes.addPoint(points[i]);
    }
  }

  private void leave(Accumulator result, WeierstrassLanes lanes) {
    double[] point = lanes.element();
    lanes.finish(point);
    method.leave(result, point);
  }

  /** Returns a round that calls every method in lanes, on zeros. */
  Runnable exercise() {
    VectorLanes lanes = fresh();
    WeierstrassLanes kernels = lanes.kernels();
    double[] any = kernels.element();
    int columns = 16;
    double[] table = lanes.allocate(2 * columns);
    int[] digits = {1, 3, -1, -3};
    return () -> {
      method.exercise(kernels, any);
      kernels.start(any);
      kernels.addPoint(any);
      kernels.addPoint(any);
      kernels.finish(any);
      kernels.addInRun(any, any, any, any, any, any);
      lanes.add(any, any, any);
      lanes.subtract(any, any, any);
      lanes.chord(any, any, any, any, any);
      lanes.tangent(any, any, any);
      lanes.lookUpOwn(any, any, table, 0, columns, digits, 0);
      lanes.lookUpShared(any, any, table, 0, columns, digits, 0);
    };
  }
}
