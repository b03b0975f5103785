package dev.trefoil.engine;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.internal.weierstrass.TunedCurve;
import java.math.BigInteger;

/** Presents the limb arithmetic as an {@link Engine}, on {@link Point} and {@code BigInteger}. */
final class TunedEngine implements Engine {
  static final Engine INSTANCE = new TunedEngine();

  private TunedEngine() {}

  @Override
  public String name() {
    return "tuned";
  }

  @Override
  public Point multiply(Point point, BigInteger k) {
    EllipticCurve curve = point.curve();
    return curve.fromWeierstrass(TunedCurve.of(curve).multiply(curve.toWeierstrass(point), k));
  }

  @Override
  public Point add(Point left, Point right) {
    EllipticCurve curve = left.curve();
    return curve.fromWeierstrass(
        TunedCurve.of(curve).add(curve.toWeierstrass(left), curve.toWeierstrass(right)));
  }

  @Override
  public Point twice(Point point) {
    return add(point, point);
  }
}
