package dev.trefoil.lab.ravikumar;

import dev.trefoil.curve.Method;
import dev.trefoil.formula.Projection;
import dev.trefoil.lab.arithmetic.Coordinates;
import dev.trefoil.lab.arithmetic.FormulaArithmetic;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;

/** The points of a binary curve, computed by one method in one projection. It leaks timing. */
public final class BinaryGroup {
  private final BinaryCurve curve;
  private final BinaryField field;
  private final Method method;
  private final FormulaArithmetic<long[]> law;

  /** Computes in affine or López–Dahab coordinates, on the fastest field arithmetic. */
  public BinaryGroup(BinaryCurve curve, Projection projection, Method method) {
    this(curve, new BinaryField(curve.polynomial()), projection, method);
  }

  /** Computes on a chosen implementation of the curve's field. */
  public BinaryGroup(BinaryCurve curve, BinaryField field, Projection projection, Method method) {
    this.curve = curve;
    this.field = field;
    this.method = method;
    law =
        new FormulaArithmetic<>(
            field, curve.a(), curve.b(), BinaryFormulas.in(projection), operation -> {});
  }

  /** Returns the curve. */
  public BinaryCurve curve() {
    return curve;
  }

  /** Returns kP for any k and a point of the curve. */
  public BinaryPoint multiplyVartime(BinaryPoint point, BigInteger k) {
    return give(method.multiplyVartime(law, take(point), k));
  }

  /** Returns the sum of two points of the curve. */
  public BinaryPoint add(BinaryPoint left, BinaryPoint right) {
    return give(law.add(take(left), take(right)));
  }

  /** Tells whether (x, y) satisfies the curve's equation. */
  public boolean contains(BinaryPoint point) {
    if (point.x().signum() < 0
        || point.y().signum() < 0
        || point.x().or(point.y()).bitLength() > curve.degree()) {
      return false;
    }
    long[] x = field.of(point.x());
    long[] y = field.of(point.y());
    long[] cubic = field.multiply(field.square(x), field.add(x, field.of(curve.a())));
    return Arrays.equals(field.multiply(y, field.add(x, y)), field.add(cubic, field.of(curve.b())));
  }

  /**
   * Returns a point from outside.
   *
   * @throws IllegalArgumentException unless it is a finite multiple of the base point
   */
  public BinaryPoint validated(BinaryPoint point) {
    if (!contains(point)) {
      throw new IllegalArgumentException("The point is not on the curve " + curve + ".");
    }
    if (!multiplyVartime(point, curve.order()).isInfinity()) {
      throw new IllegalArgumentException("The point is outside the base point's group.");
    }
    return point;
  }

  private Coordinates<long[]> take(BinaryPoint point) {
    return point.isInfinity() ? law.infinity() : law.point(point.x(), point.y());
  }

  private BinaryPoint give(Coordinates<long[]> point) {
    List<BigInteger> affine = law.toAffine(point);
    return affine.isEmpty() ? BinaryPoint.INFINITY : new BinaryPoint(affine.get(0), affine.get(1));
  }
}
