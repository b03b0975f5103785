package dev.trefoil.internal.lanes;

import dev.trefoil.internal.field.Modulus;
import dev.trefoil.internal.field.Words;
import java.math.BigInteger;
import java.util.Arrays;

/** The ways into and out of one field's lanes, in constant time. Immutable. */
public final class LaneCodec {
  private static final int LANES = LaneKernels.LANES;

  private final Modulus modulus;
  private final int width;
  private final double[] units;
  private final double[] perUnit;
  private final long[] half;

  /** A multiple of p that makes every element positive, and still fits the words. */
  private final long[] offset;

  private final boolean hasRadix;
  private final long[] radixIn;
  private final long[] radixOut;

  /** Prepares for the field of these kernels. */
  public LaneCodec(LaneKernels kernels, Modulus modulus) {
    this.modulus = modulus;
    width = kernels.width;
    units = new double[kernels.limbs];
    perUnit = new double[kernels.limbs];
    for (int i = 0; i < units.length; i++) {
      units[i] = Math.scalb(1.0, kernels.exponent + i * width);
      perUnit[i] = Math.scalb(1.0, -kernels.exponent - i * width);
    }
    BigInteger p = modulus.value();
    int wordBits = modulus.radixBits();
    half = modulus.of(p.shiftRight(1));
    offset = Words.ofVartime(p.shiftLeft(wordBits - 1 - p.bitLength()), modulus.limbs());
    hasRadix = kernels.radixBits > 0;
    BigInteger radix = BigInteger.ONE.shiftLeft(kernels.radixBits);
    radixIn = modulus.of(radix.shiftLeft(wordBits));
    radixOut = modulus.of(radix.modInverse(p).shiftLeft(wordBits));
  }

  /** Sets one lane to a number below p. In a table, the lane counts from the table's start. */
  public void set(double[] bundle, int lane, long[] words) {
    cut(bundle, lane, LANES, timesRadix(words));
  }

  /**
   * Sets one lane to a number divided by R. That is quicker, and serves homogeneous coordinates.
   */
  public void setScaled(double[] bundle, int lane, long[] words) {
    cut(bundle, lane, LANES, words.clone());
  }

  private long[] timesRadix(long[] words) {
    long[] product = words.clone();
    if (hasRadix) {
      modulus.multiply(product, product, radixIn);
    }
    return product;
  }

  /** Writes a single element, whose limbs follow each other. */
  void setAlone(double[] table, int at, long[] words) {
    cut(table, at, 1, timesRadix(words));
  }

  /**
   * Uses up a number, and writes its limbs {@code stride} apart. It cuts whichever of v and v − p
   * is nearer to 0, into limbs that are each as near to 0 as they can be.
   */
  private void cut(double[] limbs, int first, int stride, long[] magnitude) {
    long high = Words.isLess(half, magnitude);
    modulus.negateIf(magnitude, high);
    long carry = 0;
    for (int i = 0; i < units.length; i++) {
      long upper = Words.bits(magnitude, i * width + Words.BITS, width - Words.BITS);
      long limb = carry + Words.bits(magnitude, i * width, Words.BITS) + (upper << Words.BITS);
      carry = i == units.length - 1 ? 0 : (limb + (1L << (width - 1))) >> width;
      limbs[first + i * stride] = (double) (((limb - (carry << width)) ^ high) - high) * units[i];
    }
  }

  /** Returns a bundle with these public numbers in its lanes; the last fills the rest. */
  public double[] constant(BigInteger... values) {
    double[] bundle = new double[LANES * units.length];
    for (int lane = 0; lane < LANES; lane++) {
      set(bundle, lane, modulus.of(values[Math.min(lane, values.length - 1)]));
    }
    return bundle;
  }

  /** Returns one lane's number, from 0 to p − 1. */
  public long[] get(double[] bundle, int lane) {
    long[] words = Arrays.copyOf(offset, offset.length + 1);
    for (int i = 0; i < units.length; i++) {
      long limb = (long) (bundle[LANES * i + lane] * perUnit[i]);
      int word = i * width / Words.BITS;
      int shift = i * width % Words.BITS;
      words[word] += (limb & Words.MASK) << shift;
      words[word + 1] += limb >> Words.BITS << shift;
    }
    long[] number = new long[offset.length];
    long carry = 0;
    for (int i = 0; i < number.length; i++) {
      carry += words[i];
      number[i] = carry & Words.MASK;
      carry >>= Words.BITS;
    }
    modulus.multiply(number, number, radixOut);
    return number;
  }

  /**
   * Returns false for nearly every lane that is not 0 modulo p, and never for one that is. Such a
   * lane would be a small multiple of p: its top limb tells which, and its lowest limb must agree.
   */
  boolean mayBeZeroVartime(double[] bundle, int lane, double p, long lowOfP) {
    int top = units.length - 1;
    long times = Math.round(Math.scalb(bundle[LANES * top + lane] * perUnit[top], top * width) / p);
    return ((long) (bundle[lane] * perUnit[0]) - times * lowOfP) << (Long.SIZE - width) == 0;
  }
}
