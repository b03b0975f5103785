package dev.trefoil.lab.counting;

import static java.math.BigInteger.ONE;

import dev.trefoil.support.Cancellation;
import java.math.BigInteger;
import java.util.List;

/**
 * A point that rules out wrong orders, because the true order takes it to infinity. By Mestre's
 * theorem, for p above 457 the curve or its twist has a point that rules out all the wrong ones.
 */
record OrderWitness(Equation curve, boolean onTwist, Multiples multiples) {
  /** Up to this size, curves are counted by brute force, as Mestre's theorem may fail. */
  static final int TINY_BITS = 9;

  /**
   * Returns the first witness with at least this x. With d = x³ + ax + b, the point (dx, d²) lies
   * on y² = x³ + ad²x + bd³, which is the curve if d is a square and otherwise its twist.
   */
  static OrderWitness from(Equation curve, int least) {
    Cancellation.check();
    BigInteger p = curve.p();
    BigInteger x = BigInteger.valueOf(least);
    while (curve.rightSide(x).signum() == 0) {
      x = x.add(ONE);
    }
    BigInteger d = curve.rightSide(x);
    BigInteger y = d.pow(2).mod(p);
    Equation scaled =
        new Equation(p, curve.a().multiply(y).mod(p), curve.b().multiply(d.pow(3)).mod(p));
    return new OrderWitness(
        curve, !curve.isSquare(d), Multiples.of(scaled, d.multiply(x).mod(p), y));
  }

  /** Returns the one true order among distinct numbers of Hasse's interval that include it. */
  static BigInteger choose(Equation curve, List<BigInteger> orders) {
    List<BigInteger> left = orders;
    for (int x = 1; left.size() > 1 || x == 1; x++) {
      OrderWitness witness = from(curve, x);
      left = left.stream().filter(witness::allows).toList();
    }
    return left.stream()
        .findFirst()
        .orElseThrow(() -> new IllegalStateException("No order fits " + curve));
  }

  /** Returns the order of this point's own curve, if the counted one has this order. */
  BigInteger ownOrder(BigInteger order) {
    return onTwist ? curve.twistOrder(order) : order;
  }

  /** Tells whether the counted curve may have this order. */
  boolean allows(BigInteger order) {
    return multiples.vanishes(ownOrder(order));
  }
}
