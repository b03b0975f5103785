package dev.trefoil.curve;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.trefoil.formula.Projection;
import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A point on a curve, held as X, Y and Z in some {@link Projection}. Immutable, and on its curve
 * because it exists. Points are equal when they are the same point, whatever their coordinates.
 */
public final class Point {
  private final EllipticCurve curve;
  private final Projection projection;
  private final BigInteger x;
  private final BigInteger y;
  private final BigInteger z;

  Point(EllipticCurve curve, Projection projection, BigInteger x, BigInteger y, BigInteger z) {
    this.curve = curve;
    this.projection = projection;
    this.x = x;
    this.y = y;
    this.z = z;
  }

  static Point infinity(EllipticCurve curve, Projection projection) {
    return new Point(curve, projection, ZERO, ONE, ZERO);
  }

  /** Returns the curve that this point lies on. */
  public EllipticCurve curve() {
    return curve;
  }

  /** Returns how X, Y and Z stand for the point. */
  public Projection projection() {
    return projection;
  }

  /** Returns X. */
  public BigInteger projectiveX() {
    return x;
  }

  /** Returns Y. */
  public BigInteger projectiveY() {
    return y;
  }

  /** Returns Z, which is 0 for the point at infinity. */
  public BigInteger projectiveZ() {
    return z;
  }

  /** Tells whether this is the point at infinity, the group's zero. */
  public boolean isInfinity() {
    return z.signum() == 0;
  }

  /**
   * Returns the affine x. It costs an inversion unless Z is 1.
   *
   * @throws IllegalStateException at infinity
   */
  public BigInteger x() {
    return finite().x;
  }

  /**
   * Returns the affine y. It costs an inversion unless Z is 1.
   *
   * @throws IllegalStateException at infinity
   */
  public BigInteger y() {
    return finite().y;
  }

  private Point finite() {
    if (isInfinity()) {
      throw new IllegalStateException("The point at infinity has no x and y.");
    }
    return in(Projection.AFFINE);
  }

  /** Returns −P. */
  public Point negate() {
    return isInfinity() ? this : new Point(curve, projection, x, y.negate().mod(curve.p()), z);
  }

  /** Returns the same point in another projection. */
  public Point in(Projection target) {
    if (target == projection) {
      return this;
    }
    if (isInfinity()) {
      return infinity(curve, target);
    }
    if (z.equals(ONE)) {
      return new Point(curve, target, x, y, ONE);
    }
    BigInteger p = curve.p();
    BigInteger inverse = z.modInverse(p);
    return new Point(
        curve,
        target,
        x.multiply(inverse.pow(projection.xWeight())).mod(p),
        y.multiply(inverse.pow(projection.yWeight())).mod(p),
        ONE);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof Point point) || !curve.sameEquation(point.curve)) {
      return false;
    }
    Point left = in(Projection.AFFINE);
    Point right = point.in(Projection.AFFINE);
    return left.x.equals(right.x) && left.y.equals(right.y) && left.z.equals(right.z);
  }

  @Override
  public int hashCode() {
    Point affine = in(Projection.AFFINE);
    return Objects.hash(affine.x, affine.y, affine.z);
  }

  /** Returns "(x, y)" in decimal, or "infinity". */
  @Override
  public String toString() {
    Point affine = in(Projection.AFFINE);
    return isInfinity() ? "infinity" : "(" + affine.x + ", " + affine.y + ")";
  }
}
