package dev.trefoil.curve;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.trefoil.formula.CurveForm;
import java.math.BigInteger;
import java.util.Optional;

/** The checks on a user's domain parameters. Each failure names its reason. */
final class CurveChecks {
  private static final int MAX_BITS = 4096;
  private static final int CERTAINTY = 128;
  private static final int COUNTABLE_BITS = 16;
  private static final int WITNESSES = 8;

  private CurveChecks() {}

  static void field(BigInteger p) {
    require(p.bitLength() <= MAX_BITS, "p has more than the limit of " + MAX_BITS + " bits.");
    require(p.compareTo(BigInteger.valueOf(3)) > 0, "p must be a prime greater than 3.");
    require(p.isProbablePrime(CERTAINTY), "p is composite. A curve needs a prime modulus.");
  }

  static void smooth(EllipticCurve curve) {
    EllipticCurve model = curve.weierstrass();
    BigInteger discriminant =
        model.a().pow(3).shiftLeft(2).add(model.b().pow(2).multiply(BigInteger.valueOf(27)));
    require(
        discriminant.mod(curve.p()).signum() != 0,
        "The curve is singular: "
            + (curve.form() == CurveForm.DIK ? "a(4a - 9)" : "4a^3 + 27b^2")
            + " is 0 modulo p. Choose another a.");
  }

  static void subgroup(
      EllipticCurve curve, BigInteger x, BigInteger y, BigInteger n, BigInteger h) {
    BigInteger p = curve.p();
    require(curve.contains(x, y), "The base point is not on the curve.");
    require(
        n.signum() > 0 && n.bitLength() <= p.bitLength() + 1,
        "Wrong order: n must be positive, and no curve over this field has that many points.");
    require(
        curve.multiply(curve.point(x, y), n).isInfinity(),
        "Wrong order: n times the base point is not the point at infinity.");
    require(
        n.testBit(0) && n.isProbablePrime(CERTAINTY),
        "Wrong order: n is not an odd prime. Use a base point of prime order, or give no order.");
    require(
        h.signum() > 0 && h.bitLength() <= p.bitLength() && hasPoints(curve, n, h.multiply(n)),
        "Wrong cofactor: the curve does not have h times n points.");
  }

  private static boolean hasPoints(EllipticCurve curve, BigInteger n, BigInteger count) {
    BigInteger p = curve.p();
    if (p.add(ONE).subtract(count).pow(2).compareTo(p.shiftLeft(2)) > 0) {
      return false;
    }
    if (n.pow(2).compareTo(p.shiftLeft(4)) > 0) {
      return true; // Hasse's interval holds only one multiple of n.
    }
    return p.bitLength() <= COUNTABLE_BITS ? count(curve) == count.intValue() : kills(curve, count);
  }

  private static int count(EllipticCurve curve) {
    int p = curve.p().intValue();
    int[] roots = new int[p];
    for (long y = 0; y < p; y++) {
      roots[(int) (y * y % p)]++;
    }
    int points = 1;
    for (int x = 0; x < p; x++) {
      points += roots[curve.rightSide(BigInteger.valueOf(x)).intValue()];
    }
    return points;
  }

  /** The number of points is a multiple of every point's order. */
  private static boolean kills(EllipticCurve curve, BigInteger count) {
    int tried = 0;
    for (BigInteger x = ZERO; tried < WITNESSES; x = x.add(ONE)) {
      Optional<Point> point = curve.pointWithX(x, false);
      if (point.isPresent() && !curve.multiply(point.get(), count).isInfinity()) {
        return false;
      }
      tried += point.isPresent() ? 1 : 0;
    }
    return true;
  }

  private static void require(boolean holds, String reason) {
    if (!holds) {
      throw new IllegalArgumentException(reason);
    }
  }
}
