package dev.trefoil.lab.counting;

import static java.math.BigInteger.ONE;

import dev.trefoil.curve.EllipticCurve;
import java.math.BigInteger;

/**
 * The curve y² = x³ + ax + b, without the checks of {@link EllipticCurve}, which cost more than
 * counting a small curve. The prime p exceeds 3, and a and b are from 0 to p − 1.
 */
public record Equation(BigInteger p, BigInteger a, BigInteger b) {
  /** Returns a curve's short Weierstrass model, which has as many points. */
  public static Equation of(EllipticCurve curve) {
    EllipticCurve model = curve.weierstrass();
    return new Equation(model.p(), model.a(), model.b());
  }

  /** Tells whether the cubic has a repeated root, so that this is no elliptic curve. */
  public boolean isSingular() {
    return discriminant().signum() == 0;
  }

  /** Returns the cubic's discriminant, −4a³ − 27b². */
  BigInteger discriminant() {
    return a.pow(3).shiftLeft(2).add(b.pow(2).multiply(BigInteger.valueOf(27))).negate().mod(p);
  }

  BigInteger rightSide(BigInteger x) {
    return x.pow(2).add(a).multiply(x).add(b).mod(p);
  }

  /** Tells whether a value is a square other than 0, by Euler's criterion. */
  public boolean isSquare(BigInteger value) {
    return value.modPow(p.shiftRight(1), p).equals(ONE);
  }

  /** Returns the order of the quadratic twist, given the curve's. */
  public BigInteger twistOrder(BigInteger order) {
    return p.add(ONE).shiftLeft(1).subtract(order);
  }
}
