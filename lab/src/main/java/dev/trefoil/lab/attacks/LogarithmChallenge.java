package dev.trefoil.lab.attacks;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.lab.arithmetic.PointList;
import dev.trefoil.support.Bounds;
import java.math.BigInteger;
import java.util.Random;

/**
 * A logarithm to practise on, in a group of prime order, where Pohlig and Hellman cannot help.
 *
 * @param target the base point times {@code answer}
 */
public record LogarithmChallenge(Point base, Point target, BigInteger order, BigInteger answer) {
  /**
   * Makes a challenge whose order n has so many bits. The curve is y² = x³ + x modulo p = 4n − 1,
   * which has p + 1 points. It is supersingular, which rho makes no use of.
   */
  public static LogarithmChallenge of(int bits, long seed) {
    Bounds.within("the order's size in bits", bits, 8, PohligHellman.MAX_PRIME_BITS);
    Random random = new Random(seed);
    BigInteger n;
    do {
      n = new BigInteger(bits, random).setBit(bits - 1);
    } while (!n.isProbablePrime(64) || !n.shiftLeft(2).subtract(ONE).isProbablePrime(64));
    EllipticCurve curve = EllipticCurve.weierstrass(n.shiftLeft(2).subtract(ONE), ONE, ZERO);
    Point base =
        PointList.finite(curve)
            .map(point -> curve.multiply(point, BigInteger.valueOf(4)))
            .filter(point -> !point.isInfinity())
            .findFirst()
            .orElseThrow();
    BigInteger answer = new BigInteger(bits + 64, random).mod(n.subtract(ONE)).add(ONE);
    return new LogarithmChallenge(base, curve.multiply(base, answer), n, answer);
  }
}
