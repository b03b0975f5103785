package dev.trefoil.internal.lanes;

import dev.trefoil.internal.field.CurveField;
import dev.trefoil.internal.field.Kernels;
import dev.trefoil.internal.field.Words;
import java.math.BigInteger;
import java.util.Arrays;

/** Bundles in SIMD lanes. They hold plain numbers on the curve itself, so scales do not apply. */
final class VectorLanes implements Lanes<double[]> {
  private final VectorKernels kernels;
  private final CurveField field;
  private final BigInteger coefficient;
  private final long[] half;
  private final double[] a;
  private final double[] partner;
  private final double[] others;
  private final double[] index;
  private final double[] sign;
  private final double[] ones;

  VectorLanes(VectorKernels kernels, CurveField field, BigInteger coefficient) {
    this.kernels = kernels;
    this.field = field;
    this.coefficient = coefficient;
    half = field.modulus().of(field.modulus().value().shiftRight(1));
    a = allocate(1);
    partner = allocate(1);
    others = allocate(1);
    index = new double[width()];
    sign = new double[width()];
    ones = new double[width()];
    Arrays.fill(ones, 1);
    fill(a, field.modulus().of(coefficient));
  }

  @Override
  public Lanes<double[]> fresh() {
    return new VectorLanes(kernels.fresh(), field, coefficient);
  }

  @Override
  public int width() {
    return kernels.lanes;
  }

  @Override
  public int length() {
    return kernels.lanes * kernels.limbs;
  }

  @Override
  public double[] allocate(int bundles) {
    return new double[bundles * length()];
  }

  @Override
  public void set(double[] bundle, int lane, long[] words, CurveField.Scale scale) {
    cut(bundle, lane, width(), words);
  }

  /** Cuts whichever of v and v − p is nearer to 0 into limbs, each as near to 0 as it can be. */
  private void cut(double[] limbs, int first, int stride, long[] words) {
    long high = Words.isLess(half, words);
    long[] magnitude = words.clone();
    field.modulus().negateIf(magnitude, high);
    int bits = kernels.width;
    long carry = 0;
    for (int i = 0; i < kernels.limbs; i++) {
      long limb = carry + Words.bits(magnitude, i * bits, bits);
      carry = i == kernels.limbs - 1 ? 0 : (limb + (1L << (bits - 1))) >> bits;
      limbs[first + i * stride] = (double) (((limb - (carry << bits)) ^ high) - high);
    }
  }

  private void fill(double[] bundle, long[] words) {
    cut(bundle, 0, width(), words);
    for (int at = 0; at < bundle.length; at += width()) {
      Arrays.fill(bundle, at, at + width(), bundle[at]);
    }
  }

  @Override
  public long[] get(double[] bundle, int lane, CurveField.Scale scale) {
    long[] words = new long[field.modulus().size()];
    long carry = 0;
    int limb = 0;
    for (int i = 0; i < words.length; i++) {
      for (; limb < kernels.limbs && limb * kernels.width < (i + 1) * Words.BITS; limb++) {
        carry += (long) bundle[limb * width() + lane] << (limb * kernels.width - i * Words.BITS);
      }
      words[i] = carry & Words.MASK;
      carry >>= Words.BITS;
    }
    field.modulus().addIf(words, carry >> 63);
    return words;
  }

  @Override
  public void multiply(double[] r, double[] u, double[] v) {
    kernels.multiply(r, u, v);
  }

  @Override
  public void add(double[] r, double[] u, double[] v) {
    kernels.add(r, u, v);
  }

  @Override
  public void subtract(double[] r, double[] u, double[] v) {
    kernels.subtract(r, u, v);
  }

  /**
   * Lanes pair up, then pairs, and so on, until each holds the product of all and, apart from that,
   * the product of all the others. One inversion then serves them all.
   */
  @Override
  public long invert(double[] bundle) {
    for (int distance = 1; distance < width(); distance *= 2) {
      for (int i = 0; i < bundle.length; i++) {
        partner[i] = bundle[i ^ distance];
      }
      multiply(bundle, bundle, partner);
      if (distance == 1) {
        System.arraycopy(partner, 0, others, 0, others.length);
      } else {
        multiply(others, others, partner);
      }
    }
    long[] inverse = field.modulus().invert(get(bundle, 0, field.plain()));
    fill(bundle, inverse);
    multiply(bundle, bundle, others);
    return Words.isZero(inverse);
  }

  @Override
  public void chord(double[] x1, double[] y1, double[] x2, double[] y2, double[] inverse) {
    kernels.chord(x1, y1, x2, y2, inverse);
  }

  @Override
  public void tangent(double[] x1, double[] y1, double[] inverse) {
    kernels.tangent(x1, y1, inverse, a);
  }

  @Override
  public void lookUpOwn(
      double[] x, double[] y, double[] table, int row, int count, int[] digits, int first) {
    spread(digits, first);
    int offset = 2 * length() * row * count;
    kernels.scanOwn(x, table, offset, count, index, ones);
    kernels.scanOwn(y, table, offset + length(), count, index, sign);
  }

  @Override
  public double[] share(long[] points) {
    Kernels scalar = field.kernels();
    int size = field.limbs();
    double[] table = new double[points.length / size * kernels.limbs];
    for (int i = 0; i < points.length / size; i++) {
      long[] element = Arrays.copyOfRange(points, i * size, (i + 1) * size);
      long[] words = field.toWords(scalar, element, i % 2 == 0 ? field.forX() : field.forY());
      cut(table, i * kernels.limbs, 1, words);
    }
    return table;
  }

  @Override
  public void lookUpShared(
      double[] x, double[] y, double[] table, int row, int count, int[] digits, int first) {
    spread(digits, first);
    int offset = 2 * kernels.limbs * row * count;
    kernels.scanShared(x, table, offset, count, index, ones);
    kernels.scanShared(y, table, offset + kernels.limbs, count, index, sign);
  }

  @Override
  public void fetchOwnVartime(
      double[] x, double[] y, double[] table, int row, int count, int[] digits, int first) {
    for (int lane = 0; lane < width(); lane++) {
      int entry = row * count + (Math.abs(digits[first + lane]) >> 1);
      fetch(x, y, lane, table, 2 * length() * entry + lane, width(), digits[first + lane]);
    }
  }

  @Override
  public void fetchSharedVartime(
      double[] x, double[] y, double[] table, int row, int count, int[] digits, int first) {
    for (int lane = 0; lane < width(); lane++) {
      int entry = row * count + (Math.abs(digits[first + lane]) >> 1);
      fetch(x, y, lane, table, 2 * kernels.limbs * entry, 1, digits[first + lane]);
    }
  }

  /** Copies one point, whose limbs lie {@code stride} apart, and gives y the digit's sign. */
  private void fetch(
      double[] x, double[] y, int lane, double[] table, int from, int stride, int digit) {
    double factor = digit >> 31 | 1;
    int toY = kernels.limbs * stride;
    for (int to = lane, at = from; to < x.length; to += kernels.lanes, at += stride) {
      x[to] = table[at];
      y[to] = table[at + toY] * factor;
    }
  }

  private void spread(int[] digits, int first) {
    for (int lane = 0; lane < index.length; lane++) {
      int negative = digits[first + lane] >> 31;
      index[lane] = (digits[first + lane] ^ negative) >> 1;
      sign[lane] = negative | 1;
    }
  }
}
