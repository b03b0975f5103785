package dev.trefoil.internal.lanes;

import dev.trefoil.internal.field.CurveField;
import dev.trefoil.internal.field.PrimeField;
import dev.trefoil.internal.field.WeierstrassKernels;

/** Bundles of one element, on a curve's ordinary kernels. */
public final class ScalarLanes implements Lanes<long[]> {
  private final CurveField field;
  private final WeierstrassKernels kernels;

  /** Works on any curve. */
  public ScalarLanes(CurveField field) {
    this.field = field;
    kernels = field.kernels();
  }

  @Override
  public Lanes<long[]> fresh() {
    return new ScalarLanes(field);
  }

  @Override
  public int width() {
    return 1;
  }

  @Override
  public int length() {
    return field.limbs();
  }

  @Override
  public long[] allocate(int bundles) {
    return new long[bundles * length()];
  }

  @Override
  public void set(long[] bundle, int lane, long[] words, PrimeField.Scale scale) {
    System.arraycopy(field.fromWords(kernels, words, scale), 0, bundle, 0, bundle.length);
  }

  @Override
  public long[] get(long[] bundle, int lane, PrimeField.Scale scale) {
    return field.toWords(kernels, bundle, scale);
  }

  @Override
  public void multiply(long[] r, long[] a, long[] b) {
    kernels.multiply(r, a, b);
  }

  @Override
  public void square(long[] r, long[] a) {
    kernels.square(r, a);
  }

  @Override
  public long[] allocateSingles(int count) {
    return allocate(count);
  }

  @Override
  public void setSingle(long[] singles, int index, long[] words, PrimeField.Scale scale) {
    scatter(singles, index, field.fromWords(kernels, words, scale), 0);
  }

  @Override
  public void gather(long[] bundle, int lane, long[] singles, int index, int mask) {
    for (int i = 0; i < bundle.length; i++) {
      bundle[i] = singles[index * bundle.length + i];
    }
    kernels.negateIf(bundle, mask);
  }

  @Override
  public void scatter(long[] singles, int index, long[] bundle, int lane) {
    for (int i = 0; i < bundle.length; i++) {
      singles[index * bundle.length + i] = bundle[i];
    }
  }

  @Override
  public void add(long[] r, long[] u, long[] v) {
    kernels.add(r, u, v);
  }

  @Override
  public void subtract(long[] r, long[] u, long[] v) {
    kernels.subtract(r, u, v);
  }

  @Override
  public long invert(long[] bundle) {
    System.arraycopy(field.invert(kernels, bundle), 0, bundle, 0, bundle.length);
    return field.isZero(kernels, bundle);
  }

  @Override
  public void chord(long[] x1, long[] y1, long[] x2, long[] y2, long[] inverse) {
    kernels.chord(x1, y1, x2, y2, inverse);
  }

  @Override
  public void tangent(long[] x1, long[] y1, long[] inverse) {
    kernels.tangent(x1, y1, inverse, field.a());
  }

  @Override
  public void lookUpOwn(
      long[] x, long[] y, long[] table, int row, int count, int[] digits, int first) {
    lookUpShared(x, y, table, row, count, digits, first);
  }

  @Override
  public long[] share(long[] points) {
    return points;
  }

  @Override
  public void lookUpShared(
      long[] x, long[] y, long[] table, int row, int count, int[] digits, int first) {
    kernels.lookUpSigned(x, y, table, 2 * x.length * row * count, count, digits[first]);
  }
}
