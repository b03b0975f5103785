package dev.trefoil.internal.weierstrass;

import dev.trefoil.internal.field.CurveField;
import dev.trefoil.internal.field.Kernels;
import dev.trefoil.internal.lanes.LaneCodec;
import dev.trefoil.internal.lanes.WeierstrassLanes;
import java.math.BigInteger;

/** A way to multiply any point in lanes, whose chains take homogeneous points. Thread-safe. */
abstract class LaneMethod {

  final CurveField field;
  final LaneCodec codec;
  final double[] infinity;

  LaneMethod(CurveField field, LaneCodec codec) {
    this.field = field;
    this.codec = codec;
    infinity = codec.constant(BigInteger.ZERO, BigInteger.ONE, BigInteger.ZERO);
  }

  /** Returns kP for a finite P, in constant time. It may change the accumulator. */
  abstract double[] multiply(WeierstrassLanes lanes, Accumulator point, long[] k);

  /** Calls each link after every link that it may follow, on any values. */
  abstract void exercise(WeierstrassLanes lanes, double[] bundle);

  /** Returns the accumulator's point as (XZ, Y, Z³). */
  final double[] enter(WeierstrassLanes lanes, Accumulator point) {
    Kernels kernels = point.kernels;
    long[] product = field.element();
    double[] bundle = lanes.element();
    kernels.multiply(product, point.x, point.z);
    codec.setScaled(bundle, 0, field.toWords(kernels, product, field.plain()));
    codec.setScaled(bundle, 1, field.toWords(kernels, point.y, field.plain()));
    kernels.square(product, point.z);
    kernels.multiply(product, product, point.z);
    codec.setScaled(bundle, 2, field.toWords(kernels, product, field.plain()));
    return bundle;
  }

  /** Sets the accumulator to (XZ, YZ², Z). A factor that all three lanes share changes nothing. */
  final void leave(Accumulator point, double[] bundle) {
    Kernels kernels = point.kernels;
    kernels.unpack(point.x, codec.get(bundle, 0));
    kernels.unpack(point.y, codec.get(bundle, 1));
    kernels.unpack(point.z, codec.get(bundle, 2));
    kernels.multiply(point.x, point.x, point.z);
    kernels.multiply(point.y, point.y, point.z);
    kernels.multiply(point.y, point.y, point.z);
  }
}
