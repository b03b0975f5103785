package dev.trefoil.internal.weierstrass;

import dev.trefoil.internal.field.CurveField;
import dev.trefoil.internal.field.Reveals;
import dev.trefoil.internal.field.WeierstrassKernels;
import dev.trefoil.internal.field.Words;
import dev.trefoil.internal.group.AffinePoint;

/**
 * A Jacobian point that one computation doubles and adds to, and the affine point to add next. It
 * starts at infinity, which is any point with Z = 0.
 */
final class Accumulator {
  final CurveField field;
  final WeierstrassKernels kernels;
  final long[] x;
  final long[] y;
  final long[] z;
  final long[] addendX;
  final long[] addendY;

  Accumulator(CurveField field) {
    this.field = field;
    kernels = field.kernels();
    x = field.element();
    y = field.element();
    z = field.element();
    addendX = field.element();
    addendY = field.element();
  }

  Accumulator(CurveField field, ProjectivePoint point) {
    this(field);
    copy(x, point.x);
    copy(y, point.y);
    copy(z, point.z);
  }

  /** Makes a finite point the addend. */
  void load(AffinePoint point) {
    copy(addendX, field.fromWords(kernels, field.words(point.x()), field.forX()));
    copy(addendY, field.fromWords(kernels, field.words(point.y()), field.forY()));
  }

  /** Makes d·P the addend, for odd d, from a row that holds P, 3P, 5P and so on. */
  void load(PointTable table, int row, int digit) {
    kernels.lookUpSigned(addendX, addendY, table.limbs, table.offset(row, 0), table.columns, digit);
  }

  void loadVartime(PointTable table, int row, int digit) {
    table.get(row, Math.abs(digit) >> 1, addendX, addendY);
    kernels.negateIf(addendY, digit >> 31);
  }

  /** Replaces the point by the addend. */
  void start() {
    copy(x, addendX);
    copy(y, addendY);
    copy(z, field.one());
  }

  /** Doubles any point. */
  void twice(int times) {
    for (int i = 0; i < times; i++) {
      kernels.twice(x, y, z, field.a());
    }
  }

  /** Doubles the point if the mask is set. */
  void twiceIf(long mask) {
    long[] sameX = x.clone();
    long[] sameY = y.clone();
    long[] sameZ = z.clone();
    twice(1);
    replaceIf(sameX, sameY, sameZ, ~mask);
  }

  /**
   * Adds the addend. If the point is infinity or equals the addend, the result is wrong: Z becomes
   * 0, and stays 0 through all further doublings and such additions.
   */
  void add() {
    kernels.addAffine(x, y, z, addendX, addendY);
  }

  /** Adds the addend to any point: it computes every case, and keeps the one that applies. */
  void addComplete() {
    long wasInfinite = field.isZero(kernels, z);
    long[] doubledX = addendX.clone();
    long[] doubledY = addendY.clone();
    long[] doubledZ = field.one().clone();
    kernels.twice(doubledX, doubledY, doubledZ, field.a());
    add();
    replaceIf(doubledX, doubledY, doubledZ, field.isZero(kernels, z) & field.isZero(kernels, x));
    replaceIf(addendX, addendY, field.one(), wasInfinite);
  }

  /** Adds any point to any other, on a Z that they are both brought to. */
  void addComplete(ProjectivePoint other) {
    long wasInfinite = field.isZero(kernels, z);
    long[][] before = {x.clone(), y.clone(), z.clone()};
    rescale(before[0], before[1], other.z);
    copy(x, addendX);
    copy(y, addendY);
    rescale(other.x, other.y, z);
    long[] factor = field.element();
    kernels.addSameZ(x, y, addendX, addendY, factor);
    kernels.multiply(z, z, other.z);
    kernels.multiply(z, z, factor);
    long equal = field.isZero(kernels, factor) & field.isZero(kernels, x);
    long otherInfinite = field.isZero(kernels, other.z);
    replaceIf(before[0], before[1], before[2], equal | otherInfinite);
    twiceIf(equal & ~otherInfinite);
    replaceIf(other.x, other.y, other.z, wasInfinite);
  }

  void add(boolean complete) {
    if (complete) {
      addComplete();
    } else {
      add();
    }
  }

  void replaceIf(long[] otherX, long[] otherY, long[] otherZ, long mask) {
    Words.copyIf(x, otherX, mask);
    Words.copyIf(y, otherY, mask);
    Words.copyIf(z, otherZ, mask);
  }

  /** Sets the addend to (X·s², Y·s³). With s = 1/Z, that is the point in affine coordinates. */
  void rescale(long[] fromX, long[] fromY, long[] s) {
    long[] power = field.element();
    kernels.square(power, s);
    kernels.multiply(addendX, fromX, power);
    kernels.multiply(power, power, s);
    kernels.multiply(addendY, fromY, power);
  }

  boolean isInfinity() {
    return isSet(field.isZero(kernels, z));
  }

  @Reveals("That a result is infinity or off its curve. With a valid key it is neither.")
  private static boolean isSet(long mask) {
    return mask != 0;
  }

  AffinePoint toAffine() {
    return isInfinity() ? AffinePoint.INFINITY : scaledBy(field.invert(kernels, z));
  }

  AffinePoint toAffineVartime() {
    long[] inverse = field.modulus().invertVartime(field.number(kernels, z));
    return isInfinity() ? AffinePoint.INFINITY : scaledBy(field.element(kernels, inverse));
  }

  private AffinePoint scaledBy(long[] inverseOfZ) {
    rescale(x, y, inverseOfZ);
    return checked(
        field.toWords(kernels, addendX, field.forX()),
        field.toWords(kernels, addendY, field.forY()));
  }

  /** Every point leaves the engine here, checked against a fault in the code or the machine. */
  AffinePoint checked(long[] wordsX, long[] wordsY) {
    if (!isSet(field.isOnCurve(kernels, wordsX, wordsY))) {
      throw new IllegalStateException("A computed point is not on its curve, and was withheld.");
    }
    return AffinePoint.trusted(field.bytes(wordsX), field.bytes(wordsY));
  }

  /** Tells whether the point's affine x is this number below p, without inverting Z. */
  boolean hasX(long[] words) {
    long[] expected = field.fromWords(kernels, words, field.forX());
    kernels.multiply(expected, expected, z);
    kernels.multiply(expected, expected, z);
    kernels.subtract(expected, expected, x);
    return field.isZero(kernels, expected) != 0;
  }

  static void copy(long[] to, long[] from) {
    System.arraycopy(from, 0, to, 0, to.length);
  }
}
