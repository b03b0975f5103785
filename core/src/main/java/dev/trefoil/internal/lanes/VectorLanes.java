package dev.trefoil.internal.lanes;

import dev.trefoil.internal.field.CurveField;
import dev.trefoil.internal.field.Kernels;
import dev.trefoil.internal.field.PrimeField;
import dev.trefoil.internal.field.Words;
import java.util.Arrays;

/** Bundles in SIMD lanes. They hold plain numbers on the curve itself, so scales do not apply. */
public final class VectorLanes implements Lanes<double[]> {
  private static final int LANES = LaneKernels.LANES;

  private final WeierstrassLanes kernels;
  private final LaneCodec codec;
  private final CurveField field;
  private final double[] a;
  private final double[] partner;
  private final double[] others;

  /** Takes the curve's coefficient a in every lane. */
  public VectorLanes(WeierstrassLanes kernels, LaneCodec codec, CurveField field, double[] a) {
    this.kernels = kernels;
    this.codec = codec;
    this.field = field;
    this.a = a;
    partner = kernels.element();
    others = kernels.element();
  }

  @Override
  public VectorLanes fresh() {
    return new VectorLanes(kernels.fresh(), codec, field, a);
  }

  /** Returns the generated code, which shares this instance's scratch space. */
  public WeierstrassLanes kernels() {
    return kernels;
  }

  @Override
  public int width() {
    return LANES;
  }

  @Override
  public int length() {
    return LANES * kernels.limbs;
  }

  @Override
  public double[] allocate(int bundles) {
    return new double[bundles * length()];
  }

  @Override
  public void set(double[] bundle, int lane, long[] words, PrimeField.Scale scale) {
    codec.set(bundle, lane, words);
  }

  @Override
  public long[] get(double[] bundle, int lane, PrimeField.Scale scale) {
    return codec.get(bundle, lane);
  }

  @Override
  public void multiply(double[] r, double[] u, double[] v) {
    kernels.multiply(r, u, v);
  }

  @Override
  public void square(double[] r, double[] u) {
    kernels.square(r, u);
  }

  @Override
  public double[] allocateSingles(int count) {
    return new double[count * kernels.limbs];
  }

  @Override
  public void setSingle(double[] singles, int index, long[] words, PrimeField.Scale scale) {
    codec.setAlone(singles, index * kernels.limbs, words);
  }

  @Override
  public void gather(double[] bundle, int lane, double[] singles, int index, int mask) {
    double sign = mask | 1;
    for (int i = 0; i < kernels.limbs; i++) {
      bundle[LANES * i + lane] = singles[index * kernels.limbs + i] * sign;
    }
  }

  @Override
  public void scatter(double[] singles, int index, double[] bundle, int lane) {
    for (int i = 0; i < kernels.limbs; i++) {
      singles[index * kernels.limbs + i] = bundle[LANES * i + lane];
    }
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
   * Lanes pair up, and then pairs, until each holds the product of all and, apart from that, the
   * product of all the others. One inversion then serves them all.
   */
  @Override
  public long invert(double[] bundle) {
    exchange(others, bundle, 1);
    multiply(bundle, bundle, others);
    exchange(partner, bundle, 2);
    multiply(bundle, bundle, partner);
    multiply(others, others, partner);
    long[] inverse = field.modulus().invert(codec.get(bundle, 0));
    codec.set(bundle, 0, inverse);
    for (int i = 0; i < bundle.length; i++) {
      bundle[i] = bundle[i & -LANES];
    }
    multiply(bundle, bundle, others);
    return Words.isZero(inverse);
  }

  private static void exchange(double[] to, double[] from, int distance) {
    for (int i = 0; i < to.length; i++) {
      to[i] = from[i ^ distance];
    }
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
    setDigits(digits, first);
    int stride = 2 * length();
    kernels.pickOwn(x, table, stride * row * count, stride, count, false);
    kernels.pickOwn(y, table, stride * row * count + length(), stride, count, true);
  }

  @Override
  public double[] share(long[] points) {
    Kernels scalar = field.kernels();
    int size = field.limbs();
    double[] table = allocateSingles(points.length / size);
    for (int i = 0; i < points.length / size; i++) {
      long[] element = Arrays.copyOfRange(points, i * size, (i + 1) * size);
      codec.setAlone(
          table,
          i * kernels.limbs,
          field.toWords(scalar, element, i % 2 == 0 ? field.forX() : field.forY()));
    }
    return table;
  }

  @Override
  public void lookUpShared(
      double[] x, double[] y, double[] table, int row, int count, int[] digits, int first) {
    setDigits(digits, first);
    int stride = 2 * kernels.limbs;
    kernels.pickShared(x, table, stride * row * count, stride, count, false);
    kernels.pickShared(y, table, stride * row * count + kernels.limbs, stride, count, true);
  }

  private void setDigits(int[] digits, int first) {
    for (int lane = 0; lane < LANES; lane++) {
      kernels.setDigit(lane, digits[first + lane]);
    }
  }

  @Override
  public void fetchOwnVartime(
      double[] x, double[] y, double[] table, int row, int count, int[] digits, int first) {
    for (int lane = 0; lane < LANES; lane++) {
      int entry = row * count + (Math.abs(digits[first + lane]) >> 1);
      fetch(x, y, lane, table, 2 * length() * entry + lane, LANES, digits[first + lane]);
    }
  }

  @Override
  public void fetchSharedVartime(
      double[] x, double[] y, double[] table, int row, int count, int[] digits, int first) {
    for (int lane = 0; lane < LANES; lane++) {
      int entry = row * count + (Math.abs(digits[first + lane]) >> 1);
      fetch(x, y, lane, table, 2 * kernels.limbs * entry, 1, digits[first + lane]);
    }
  }

  /** Copies one point, whose limbs lie {@code stride} apart, and gives y the digit's sign. */
  private void fetch(
      double[] x, double[] y, int lane, double[] table, int from, int stride, int digit) {
    double factor = digit >> 31 | 1;
    int toY = kernels.limbs * stride;
    for (int to = lane, at = from; to < x.length; to += LANES, at += stride) {
      x[to] = table[at];
      y[to] = table[at + toY] * factor;
    }
  }
}
