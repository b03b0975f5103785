package dev.trefoil.internal.weierstrass;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.internal.field.CurveField;
import dev.trefoil.internal.group.AffinePoint;
import java.math.BigInteger;

/** The group law on limbs for all points of a short Weierstrass curve, whatever their order. */
public final class TunedCurve {
  private static final CurveCache<TunedCurve> CACHE = new CurveCache<>();

  private final EllipticCurve model;
  private final CurveField field;

  private TunedCurve(EllipticCurve model) {
    this.model = model;
    field = CurveField.of(model.p(), model.a(), model.b());
  }

  /** Returns the arithmetic on a curve's short Weierstrass model. */
  public static TunedCurve of(EllipticCurve curve) {
    EllipticCurve model = curve.weierstrass();
    TunedCurve known = CACHE.get(model);
    return known != null ? known : CACHE.keep(model, new TunedCurve(model));
  }

  CurveField field() {
    return field;
  }

  /** Returns kP for a point of the model and a public k. */
  public Point multiply(Point point, BigInteger k) {
    AffinePoint element = AffinePoint.ofVartime(point);
    if (model.hasOrder() && model.cofactor().equals(BigInteger.ONE)) {
      TunedGroup group = TunedGroup.of(model);
      return group.multiply(group.scalars().ofVartime(k), element).toPointVartime(model);
    }
    return multiplyVartime(element, k).toPointVartime(model);
  }

  /** Doubles and adds with complete additions, which needs to know nothing about P's order. */
  AffinePoint multiplyVartime(AffinePoint point, BigInteger k) {
    if (point.isInfinity()) {
      return point;
    }
    Accumulator sum = new Accumulator(field);
    sum.load(point);
    sum.kernels.negateIf(sum.addendY, k.signum() >> 1);
    BigInteger magnitude = k.abs();
    for (int i = magnitude.bitLength() - 1; i >= 0; i--) {
      sum.twice(1);
      if (magnitude.testBit(i)) {
        sum.addComplete();
      }
    }
    return sum.toAffine();
  }

  /** Returns P + Q for points of the model. */
  public Point add(Point left, Point right) {
    return add(AffinePoint.ofVartime(left), AffinePoint.ofVartime(right)).toPointVartime(model);
  }

  AffinePoint add(AffinePoint left, AffinePoint right) {
    if (left.isInfinity() || right.isInfinity()) {
      return left.isInfinity() ? right : left;
    }
    Accumulator sum = new Accumulator(field);
    sum.load(left);
    sum.start();
    sum.load(right);
    sum.addComplete();
    return sum.toAffine();
  }
}
