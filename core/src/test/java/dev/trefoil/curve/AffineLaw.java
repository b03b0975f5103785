package dev.trefoil.curve;

import dev.trefoil.formula.CurveForm;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** The chord-and-tangent law straight from the textbook, sharing no code with the formulas. */
public final class AffineLaw {
  private AffineLaw() {}

  public static Point add(Point left, Point right) {
    if (left.isInfinity() || right.isInfinity()) {
      return left.isInfinity() ? right : left;
    }
    EllipticCurve curve = left.curve();
    BigInteger p = curve.p();
    boolean dik = curve.form() == CurveForm.DIK;
    BigInteger a2 = dik ? times(3, curve.a()) : BigInteger.ZERO;
    BigInteger a4 = dik ? times(6, curve.a()) : curve.a();
    BigInteger x1 = left.x();
    BigInteger y1 = left.y();
    BigInteger x2 = right.x();
    BigInteger slope;
    if (!x1.equals(x2)) {
      slope = right.y().subtract(y1).multiply(x2.subtract(x1).modInverse(p));
    } else if (y1.add(right.y()).mod(p).signum() == 0) {
      return curve.infinity();
    } else {
      BigInteger rise = times(3, x1.pow(2)).add(times(2, a2.multiply(x1))).add(a4);
      slope = rise.multiply(times(2, y1).modInverse(p));
    }
    BigInteger x3 = slope.pow(2).subtract(a2).subtract(x1).subtract(x2).mod(p);
    return curve.point(x3, slope.multiply(x1.subtract(x3)).subtract(y1).mod(p));
  }

  /** Every point of a toy curve, found by trying all x and y. */
  public static List<Point> points(EllipticCurve curve) {
    List<Point> points = new ArrayList<>(List.of(curve.infinity()));
    int p = curve.p().intValueExact();
    for (int i = 0; i < p * p; i++) {
      BigInteger x = BigInteger.valueOf(i / p);
      BigInteger y = BigInteger.valueOf(i % p);
      if (curve.contains(x, y)) {
        points.add(curve.point(x, y));
      }
    }
    return points;
  }

  private static BigInteger times(int factor, BigInteger value) {
    return value.multiply(BigInteger.valueOf(factor));
  }
}
