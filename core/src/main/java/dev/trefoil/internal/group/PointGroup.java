package dev.trefoil.internal.group;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import java.math.BigInteger;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;

/** A group on a {@code BigInteger} engine, which computes in the curve's own form. Leaks timing. */
public final class PointGroup extends Group {
  private final BiFunction<Point, BigInteger, Point> multiply;
  private final BinaryOperator<Point> add;

  /** Takes the engine's two operations. */
  public PointGroup(
      EllipticCurve curve,
      BiFunction<Point, BigInteger, Point> multiply,
      BinaryOperator<Point> add) {
    super(curve);
    this.multiply = multiply;
    this.add = add;
  }

  @Override
  public AffinePoint multiplyBase(Scalar k) {
    return AffinePoint.ofVartime(multiply.apply(curve().basePoint(), k.toBigIntegerVartime()));
  }

  @Override
  public AffinePoint multiply(Scalar k, AffinePoint point) {
    return AffinePoint.ofVartime(multiply.apply(own(point), k.toBigIntegerVartime()));
  }

  @Override
  public AffinePoint addVartime(AffinePoint left, AffinePoint right) {
    return AffinePoint.ofVartime(add.apply(own(left), own(right)));
  }

  @Override
  protected boolean isOnCurve(byte[] x, byte[] y) {
    return curve().weierstrass().contains(new BigInteger(1, x), new BigInteger(1, y));
  }

  private Point own(AffinePoint element) {
    return element.toPointVartime(curve());
  }
}
