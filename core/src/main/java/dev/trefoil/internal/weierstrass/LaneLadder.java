package dev.trefoil.internal.weierstrass;

import dev.trefoil.internal.field.CurveField;
import dev.trefoil.internal.field.Modulus;
import dev.trefoil.internal.field.Words;
import dev.trefoil.internal.lanes.LaneCodec;
import dev.trefoil.internal.lanes.LaneKernels;
import dev.trefoil.internal.lanes.WeierstrassLanes;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * The ladder on Q + R + P = 0: three levels for each bit of the scalar, with no table.
 *
 * <p>The scalar k is first made at most n/2, by negating both it and the result. Then n or 2n is
 * added, so that its top bit is always the same. The ladder holds jP and −(j + 1)P for each prefix
 * j of that number, and breaks down if one of them is at infinity or if they are equal before the
 * last step. That takes j ≡ 0, −1 or −1/2, which only k = 0 and k = 1 reach; their results are put
 * in by a mask. The last link divides by P's x. Where that is 0, the ladder runs on 2P and k/2
 * instead.
 */
final class LaneLadder extends LaneMethod {
  private final Modulus scalars;
  private final int bits;
  private final long[] order;
  private final long[] belowHalf;
  private final long[] oneHalf;

  LaneLadder(CurveField field, LaneCodec codec, BigInteger n) {
    super(field, codec);
    scalars = new Modulus(n);
    bits = n.bitLength();
    order = Words.ofVartime(n, scalars.limbs() + 1);
    belowHalf = scalars.of(n.shiftRight(1));
    oneHalf = scalars.of(n.shiftRight(1).add(BigInteger.ONE));
  }

  @Override
  double[] multiply(WeierstrassLanes lanes, Accumulator point, long[] scalar) {
    long zeroX = field.isZero(point.kernels, point.x);
    point.twiceIf(zeroX);
    long[] k = scalar.clone();
    Words.copyIf(k, scalars.multiply(k, oneHalf), zeroX);
    long high = Words.isLess(belowHalf, k);
    scalars.negateIf(k, high);

    double[] start = enter(lanes, point);
    double[] product = climb((WeierstrassLanes.Ladder) lanes, start, withTopBit(k));
    replaceIf(product, infinity, Words.isZero(k));
    k[0] ^= 1;
    replaceIf(product, start, Words.isZero(k));
    for (int at = 1; at < product.length; at += LaneKernels.LANES) {
      product[at] *= (double) (high | 1);
    }
    return product;
  }

  private long[] withTopBit(long[] k) {
    long[] longer = Arrays.copyOf(k, order.length);
    Words.addMultiple(longer, order, 1);
    Words.addMultiple(longer, order, 1 - Words.bits(longer, bits, 1));
    return longer;
  }

  /** After a bit of 1, the positive multiple is Q; after a 0, it is R. */
  private double[] climb(WeierstrassLanes.Ladder lanes, double[] point, long[] k) {
    lanes.start(point);
    lanes.ladderStart();
    int previous = 1;
    for (int i = bits - 1; i >= 0; i--) {
      int bit = Words.bits(k, i, 1);
      lanes.ladderStep(bit ^ previous);
      previous = bit;
    }
    lanes.ladderEnd(point, previous ^ 1);
    double[] product = lanes.element();
    lanes.finish(product);
    return product;
  }

  private static void replaceIf(double[] to, double[] from, long mask) {
    double taken = (double) -mask;
    for (int i = 0; i < to.length; i++) {
      to[i] = to[i] * (1 - taken) + from[i] * taken;
    }
  }

  @Override
  void exercise(WeierstrassLanes lanes, double[] bundle) {
    WeierstrassLanes.Ladder ladder = (WeierstrassLanes.Ladder) lanes;
    ladder.start(bundle);
    ladder.ladderStart();
    ladder.ladderStep(0);
    ladder.ladderStep(1);
    ladder.ladderEnd(bundle, 0);
    ladder.finish(bundle);
  }
}
