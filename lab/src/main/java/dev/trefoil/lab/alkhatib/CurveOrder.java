package dev.trefoil.lab.alkhatib;

import static java.math.BigInteger.ONE;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.lab.arithmetic.PointList;
import dev.trefoil.lab.counting.ComplexMultiplication;
import dev.trefoil.lab.counting.CountingMethod;
import dev.trefoil.lab.counting.Equation;
import dev.trefoil.lab.counting.Schoof;
import dev.trefoil.support.Meter;
import dev.trefoil.support.Parallel;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A curve's number of points.
 *
 * @param value the number
 * @param source how it was established
 */
record CurveOrder(BigInteger value, String source) {
  private static final int QUICK_BITS = 96;
  private static final int WITNESSES = 8;

  /** Counts where that is quick, else proves what the claim or the hints imply, else counts. */
  static Optional<CurveOrder> find(
      AuditedCurve subject, HintedFactoriser factoring, Meter progress) {
    EllipticCurve curve = subject.curve();
    Equation equation = Equation.of(curve);
    if (ComplexMultiplication.applies(equation)) {
      return Optional.of(
          new CurveOrder(ComplexMultiplication.order(equation), "complex multiplication"));
    }
    int bits = curve.p().bitLength();
    Optional<CurveOrder> proven = bits <= QUICK_BITS ? Optional.empty() : prove(subject, factoring);
    if (proven.isPresent() || bits > Schoof.MAX_BITS) {
      return proven;
    }
    BigInteger counted = CountingMethod.HYBRID.order(equation, Parallel.cores(), progress);
    return Optional.of(
        new CurveOrder(counted, "Schoof's algorithm, then baby steps and giant steps"));
  }

  private static Optional<CurveOrder> prove(AuditedCurve subject, HintedFactoriser factoring) {
    List<BigInteger> hints = subject.hints();
    Stream<BigInteger> divisors =
        Stream.of(
                Stream.ofNullable(subject.claimedOrder()),
                hints.stream(),
                Stream.of(hints.stream().reduce(ONE, BigInteger::multiply)))
            .flatMap(stream -> stream);
    return divisors
        .flatMap(divisor -> onlyMultiple(subject.curve().p(), divisor).stream())
        .distinct()
        .filter(order -> isProven(subject.curve(), order, factoring))
        .findFirst()
        .map(
            order -> new CurveOrder(order, "implied by the claim or hints, and proven by a point"));
  }

  /** Returns a divisor's multiple in Hasse's interval, if it is too large to have two there. */
  private static Optional<BigInteger> onlyMultiple(BigInteger p, BigInteger divisor) {
    BigInteger radius = p.shiftLeft(2).sqrt();
    BigInteger multiple = p.add(ONE).add(radius).divide(divisor).multiply(divisor);
    boolean inside = multiple.compareTo(p.add(ONE).subtract(radius)) >= 0;
    return inside && exceedsHasse(p, divisor) ? Optional.of(multiple) : Optional.empty();
  }

  private static boolean exceedsHasse(BigInteger p, BigInteger value) {
    return value.pow(2).compareTo(p.shiftLeft(4)) > 0;
  }

  /**
   * A point's order divides the true order, and the candidate if that takes it to infinity. If it
   * exceeds 4√p, Hasse's interval holds only one multiple of it, so the two are equal.
   */
  private static boolean isProven(
      EllipticCurve curve, BigInteger candidate, HintedFactoriser factoring) {
    List<Point> points = PointList.withEvenY(curve).limit(WITNESSES).toList();
    return points.stream().allMatch(point -> curve.multiply(point, candidate).isInfinity())
        && points.stream()
            .map(point -> factoring.of(candidate).orderOf(point))
            .anyMatch(order -> exceedsHasse(curve.p(), order.product().divide(order.rest())));
  }
}
