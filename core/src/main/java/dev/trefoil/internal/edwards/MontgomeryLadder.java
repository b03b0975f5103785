package dev.trefoil.internal.edwards;

import static dev.trefoil.internal.edwards.EdwardsField.FIELD;

import dev.trefoil.internal.field.EdwardsFormulas;
import dev.trefoil.internal.field.EdwardsKernels;
import dev.trefoil.internal.field.Words;
import dev.trefoil.internal.lanes.EdwardsLanes;
import dev.trefoil.internal.lanes.LaneCodec;

/**
 * The X25519 function of RFC 7748, on any u and a clamped scalar k. Since k is even, the ladder's
 * two points end up in their places without a last exchange.
 */
final class MontgomeryLadder {
  private MontgomeryLadder() {}

  /** Returns a u as a number below p. */
  private static long[] reduced(byte[] u) {
    long[] words = EdwardsField.words(u);
    FIELD.modulus().subtractIfLarge(words, words);
    return words;
  }

  /** Returns the encoding of X/Z, which is 0 if Z is. */
  static byte[] quotient(EdwardsKernels kernels, long[] x, long[] z) {
    return EdwardsField.bytes(FIELD.number(kernels, kernels.times(x, FIELD.invert(kernels, z))));
  }

  private static byte[] quotientOfNumbers(long[] x, long[] z) {
    EdwardsKernels kernels = EdwardsField.KERNELS;
    return quotient(kernels, FIELD.element(kernels, x), FIELD.element(kernels, z));
  }

  private static <E> void climb(EdwardsFormulas<E> field, long[] k, E x2, E z2, E x3, E z3, E u) {
    for (int i = EdwardsField.BITS - 1; i >= 0; i--) {
      int swap = Words.bits(k, i, 1) ^ Words.bits(k, i + 1, 1);
      field.swapIf(x2, x3, swap);
      field.swapIf(z2, z3, swap);
      field.ladderStep(x2, z2, x3, z3, u);
    }
  }

  static byte[] onLimbs(long[] k, byte[] point) {
    EdwardsKernels kernels = EdwardsField.KERNELS.fresh();
    long[] u = FIELD.element(kernels, reduced(point));
    long[] x = FIELD.one().clone();
    long[] z = FIELD.element();
    climb(kernels, k, x, z, u.clone(), x.clone(), u);
    return quotient(kernels, x, z);
  }

  /** Runs each step's products in the four lanes. */
  static byte[] inLanes(EdwardsLanes lanes, LaneCodec codec, long[] k, byte[] point) {
    double[] u = lanes.element();
    double[] state = lanes.element();
    long[] number = reduced(point);
    long[] one = new long[number.length];
    one[0] = 1;
    codec.set(u, 0, number);
    codec.set(state, 0, one);
    codec.set(state, 2, number);
    codec.set(state, 3, one);
    lanes.start(state);
    for (int i = EdwardsField.BITS - 1; i >= 0; i--) {
      lanes.ladderLink(u, Words.bits(k, i, 1) ^ Words.bits(k, i + 1, 1));
    }
    lanes.finish(state);
    return quotientOfNumbers(codec.get(state, 0), codec.get(state, 1));
  }

  /** Runs four ladders abreast, for one k. */
  static byte[][] abreast(EdwardsLanes lanes, LaneCodec codec, long[] k, byte[][] points) {
    double[] u = lanes.element();
    double[] x = lanes.element();
    double[] z = lanes.element();
    long[] one = new long[k.length];
    one[0] = 1;
    for (int lane = 0; lane < points.length; lane++) {
      codec.set(u, lane, reduced(points[lane]));
      codec.set(x, lane, one);
    }
    climb(lanes, k, x, z, u.clone(), x.clone(), u);
    byte[][] products = new byte[points.length][];
    for (int lane = 0; lane < points.length; lane++) {
      products[lane] = quotientOfNumbers(codec.get(x, lane), codec.get(z, lane));
    }
    return products;
  }
}
