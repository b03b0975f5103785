package dev.trefoil.lab.counting;

import static java.math.BigInteger.ONE;

import dev.trefoil.internal.constants.ModularRoots;
import dev.trefoil.support.Bounds;
import dev.trefoil.support.Meter;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Orders of the curves with j = 0 (a = 0) and j = 1728 (b = 0). Writing p as x² + 3y² or as x² + y²
 * leaves six or four possible orders, and a point tells which is right.
 */
public final class ComplexMultiplication {
  /** The largest field. */
  public static final int MAX_BITS = 4096;

  private ComplexMultiplication() {}

  /** Tells whether a or b is 0. */
  public static boolean applies(Equation curve) {
    return curve.a().signum() == 0 || curve.b().signum() == 0;
  }

  /** Returns the number of points of a curve to which this {@link #applies}. */
  public static BigInteger order(Equation curve) {
    Bounds.bits("p", curve.p(), MAX_BITS);
    if (!applies(curve)) {
      throw new IllegalArgumentException(
          "complex multiplication counts only curves with a = 0 or b = 0; choose another method");
    }
    return choose(curve, possibleOrders(curve));
  }

  /**
   * Returns the order if it is prime and wanted. Most curves are dismissed without touching a
   * point, and most others by one multiplication.
   */
  public static Optional<BigInteger> primeOrder(Equation curve, Predicate<BigInteger> wanted) {
    List<BigInteger> orders = possibleOrders(curve);
    boolean possible =
        orders.stream()
            .filter(wanted.and(Primes::seemsPrime))
            .anyMatch(order -> OrderWitness.from(curve, 1).allows(order));
    return possible
        ? Optional.of(choose(curve, orders)).filter(wanted.and(Primes::isPrime))
        : Optional.empty();
  }

  private static BigInteger choose(Equation curve, List<BigInteger> orders) {
    return curve.p().bitLength() <= OrderWitness.TINY_BITS
        ? BruteForce.order(curve, Meter.NONE)
        : OrderWitness.choose(curve, orders);
  }

  /** Returns the orders of all curves over this field that have the same j. */
  public static List<BigInteger> possibleOrders(Equation curve) {
    BigInteger p = curve.p();
    BigInteger d = BigInteger.valueOf(curve.a().signum() == 0 ? 3 : 1);
    Optional<BigInteger> root = ModularRoots.squareRootVartime(p.subtract(d), p);
    if (root.isEmpty()) {
      return List.of(p.add(ONE));
    }
    // Cornacchia: the first remainder below √p in Euclid's algorithm on p and √−d is x.
    BigInteger earlier = p;
    BigInteger x = root.get();
    while (2 * x.bitLength() > p.bitLength() + 1 || x.pow(2).compareTo(p) > 0) {
      BigInteger rest = earlier.mod(x);
      earlier = x;
      x = rest;
    }
    BigInteger dy = p.subtract(x.pow(2)).multiply(d).sqrt();
    Stream<BigInteger> traces =
        d.equals(ONE)
            ? Stream.of(x.shiftLeft(1), dy.shiftLeft(1))
            : Stream.of(x.shiftLeft(1), x.add(dy), x.subtract(dy));
    return traces.flatMap(t -> Stream.of(t, t.negate())).map(p.add(ONE)::add).distinct().toList();
  }
}
