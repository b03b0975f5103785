package dev.trefoil.internal.lanes;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Bundles whose limbs lie at the limits that the generator states, and their values. */
public final class Extremes {
  private final Random random = new Random(4);
  private final LaneKernels kernels;
  private final BigInteger p;
  private final BigInteger unit;

  public Extremes(LaneKernels kernels, BigInteger p) {
    this.kernels = kernels;
    this.p = p;
    unit = BigInteger.ONE.shiftLeft(kernels.radixBits).modInverse(p);
  }

  long stated(String name) {
    try {
      return kernels.getClass().getDeclaredField(name).getLong(null);
    } catch (ReflectiveOperationException e) {
      throw new AssertionError(e);
    }
  }

  private long bound(int limb) {
    return stated(limb == kernels.limbs - 1 ? "TOP_BOUND" : "LIMB_BOUND");
  }

  /** Half of the lanes have one sign throughout, which makes the columns largest. */
  public double[] next(long magnitude) {
    double[] bundle = kernels.element();
    for (int lane = 0; lane < 4; lane++) {
      int style = random.nextInt(4);
      for (int i = 0; i < kernels.limbs; i++) {
        long bound = magnitude * bound(i);
        long near = bound - random.nextInt((int) Math.min(bound, 1 << 20));
        long[] choices = {near, -near, bound, -bound, 0, -1, random.nextLong() % bound};
        long limb = choices[style < 2 ? style : random.nextInt(style == 2 ? 4 : choices.length)];
        bundle[4 * i + lane] = Math.scalb((double) limb, kernels.exponent + i * kernels.width);
      }
    }
    return bundle;
  }

  /**
   * Returns each lane's value, after checking that its limbs are whole and within the magnitude.
   */
  public List<BigInteger> values(double[] bundle, long magnitude) {
    List<BigInteger> values = new ArrayList<>();
    for (int lane = 0; lane < 4; lane++) {
      BigInteger sum = BigInteger.ZERO;
      for (int i = kernels.limbs - 1; i >= 0; i--) {
        double limb = Math.scalb(bundle[4 * i + lane], -kernels.exponent - i * kernels.width);
        assertTrue(limb == Math.rint(limb) && Math.abs(limb) <= magnitude * bound(i));
        sum = sum.shiftLeft(kernels.width).add(BigInteger.valueOf((long) limb));
      }
      values.add(sum.multiply(unit).mod(p));
    }
    return values;
  }
}
