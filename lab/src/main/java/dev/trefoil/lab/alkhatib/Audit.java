package dev.trefoil.lab.alkhatib;

import static java.math.BigInteger.ONE;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.formula.CurveForm;
import dev.trefoil.lab.attacks.Factoriser;
import dev.trefoil.lab.counting.Equation;
import dev.trefoil.lab.counting.PrimeOrderSearch;
import dev.trefoil.lab.counting.Schoof;
import dev.trefoil.support.Bounds;
import dev.trefoil.support.Meter;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Table;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Checks a curve's order, cofactor, base point, twist and embedding degree, and rates it. */
public final class Audit {
  /** The largest field. */
  public static final int MAX_BITS = Factoriser.MAX_BITS;

  /** The longest factors that are sought by default. */
  public static final int DIGITS = 20;

  private static final int MAX_HINTS = 100;

  /** What Bernstein and Lange's SafeCurves asks of a curve and of its twist. */
  private static final int ENOUGH_BITS = 100;

  /** What Curve25519 has; a larger one wastes bits and invites small-subgroup attacks. */
  private static final BigInteger LARGEST_COFACTOR = BigInteger.valueOf(8);

  private static final String OK = "ok";
  private static final String WEAK = "weak";
  private static final String WRONG = "wrong";
  private static final String UNKNOWN = "unknown";

  private final AuditedCurve subject;
  private final EllipticCurve curve;
  private final Equation equation;
  private final HintedFactoriser factoring;
  private final Table table = new Table(3, "Check", "Verdict", "Finding");

  private Audit(AuditedCurve subject, HintedFactoriser factoring) {
    this.subject = subject;
    this.factoring = factoring;
    curve = subject.curve();
    equation = Equation.of(curve);
  }

  /**
   * Returns one row for each check, with the verdict "ok", "weak", "wrong" or "unknown", or none
   * where the row only informs.
   *
   * @param digits the size of the factors that Lenstra's method seeks
   */
  public static Table of(AuditedCurve subject, int digits, Meter progress) {
    Bounds.bits("p", subject.curve().p(), MAX_BITS);
    Bounds.within("the digits of a factor", digits, 1, Factoriser.MAX_DIGITS);
    Bounds.within("the number of hints", subject.hints().size(), 0, MAX_HINTS);
    subject.hints().forEach(hint -> checkPositive("a hint", hint));
    if (subject.claimedOrder() != null) {
      checkPositive("the claimed order", subject.claimedOrder());
    }
    HintedFactoriser factoring = new HintedFactoriser(subject.hints(), digits, progress);
    return new Audit(subject, factoring).run(progress);
  }

  private static void checkPositive(String what, BigInteger value) {
    if (Bounds.bits(what, value, MAX_BITS + 1).signum() <= 0) {
      throw new IllegalArgumentException(what + " must be positive, not " + value);
    }
  }

  private Table run(Meter progress) {
    table.row("field", OK, "p is a prime of " + curve.p().bitLength() + " bits");
    Point base = basePoint();
    Optional<CurveOrder> order = CurveOrder.find(subject, factoring, progress);
    claim(base, order);
    form();
    if (order.isEmpty()) {
      String why = "counting ends at %d bits; give the order, or its large factors as hints";
      table.row("order", UNKNOWN, why.formatted(Schoof.MAX_BITS));
      List.of("cofactor", "anomalous", "embedding degree", "twist security", "security")
          .forEach(check -> table.row(check, UNKNOWN, "needs the order"));
      return table;
    }
    BigInteger points = order.get().value();
    Factorisation factors = factoring.of(points);
    table.row("order", "", points).row("order's source", "", order.get().source());
    table.row("order's factors", "", factors.primes().equals(List.of(points)) ? "prime" : factors);
    cofactor(factors);
    Factorisation group = base == null ? factors : factors.orderOf(base);
    if (base != null) {
      baseOrder(group, points);
    }
    boolean anomalous = points.mod(curve.p()).signum() == 0;
    table.row(
        "anomalous",
        anomalous ? WEAK : OK,
        anomalous ? "p divides the order" : "the order is not p");
    embedding(group);
    BigInteger twistPoints = equation.twistOrder(points);
    Factorisation twist = factoring.of(twistPoints);
    table.row("twist's factors", "", twist);
    security("twist security", twist);
    security("security", group);
    for (BigInteger hint : subject.hints()) {
      if (!divides(hint, points) && !divides(hint, twistPoints)) {
        table.row("hint", WRONG, hint + " divides neither order");
      }
    }
    return table;
  }

  private @Nullable Point basePoint() {
    if (subject.base().isEmpty()) {
      return null;
    }
    BigInteger x = subject.base().get(0);
    BigInteger y = subject.base().get(1);
    boolean on = curve.contains(x, y);
    table.row("base point", on ? OK : WRONG, on ? "G is on the curve" : "G is not on the curve");
    return on ? curve.point(x, y) : null;
  }

  private void claim(@Nullable Point base, Optional<CurveOrder> order) {
    BigInteger n = subject.claimedOrder();
    if (n == null) {
      return;
    }
    String check = "claimed order";
    if (base != null && !curve.multiply(base, n).isInfinity()) {
      table.row(check, WRONG, "nG is not the point at infinity" + origin(n));
    } else if (order.isEmpty()) {
      table.row(check, UNKNOWN, "no point proved it");
    } else if (!divides(n, order.get().value())) {
      table.row(check, WRONG, "n does not divide the number of points" + origin(n));
    } else if (base == null) {
      table.row(check, OK, "n divides the number of points");
    } else {
      Factorisation own = factoring.of(order.get().value()).orderOf(base);
      if (!divides(own.product(), n) || (!own.isComplete() && own.product().equals(n))) {
        table.row(check, UNKNOWN, "nG is the point at infinity, but n is not fully factored");
      } else {
        boolean least = own.product().equals(n);
        table.row(check, least ? OK : WRONG, least ? "G has order n" : "G's order is less than n");
      }
    }
  }

  /** Recognises an order that was copied from another curve. */
  private String origin(BigInteger n) {
    return EllipticCurve.names().stream()
        .map(EllipticCurve::named)
        .filter(named -> named.order().equals(n))
        .findFirst()
        .map(named -> "; n is the order of " + named + ", another curve")
        .orElse("");
  }

  private void form() {
    BigInteger three = BigInteger.valueOf(3);
    if (curve.form() != CurveForm.DIK) {
      return;
    }
    if (!curve.p().mod(three).equals(ONE)) {
      table.row("3DIK form", "", "p = 2 mod 3, so 3 divides the order whatever a is");
    } else if (equation.isSquare(curve.a().multiply(three))) {
      table.row("3DIK form", "", "3a is a square, so 3 divides the order");
    }
  }

  private void cofactor(Factorisation factors) {
    if (!factors.isComplete()) {
      table.row("cofactor", UNKNOWN, "the order is not fully factored, and is not prime");
      return;
    }
    BigInteger cofactor = factors.product().divide(factors.largestKnown());
    table.row(
        "cofactor",
        cofactor.compareTo(LARGEST_COFACTOR) <= 0 ? OK : WEAK,
        cofactor + ", beside a prime of " + factors.largestKnown().bitLength() + " bits");
  }

  private void baseOrder(Factorisation group, BigInteger points) {
    if (group.isComplete() || !group.primes().isEmpty()) {
      boolean prime = group.isComplete() && group.primes().size() == 1;
      String finding =
          !group.isComplete()
              ? "composite"
              : group.product().equals(points) ? "the whole order" : group.toString();
      String split = prime ? "" : "; Pohlig and Hellman split its logarithms";
      table.row("base point's order", prime ? OK : WEAK, finding + split);
    } else {
      table.row("base point's order", UNKNOWN, "divides " + group);
    }
  }

  private void embedding(Factorisation group) {
    String check = "embedding degree";
    if (!group.isComplete()) {
      table.row(check, UNKNOWN, "needs the largest prime factor");
    } else if (group.largestKnown().equals(curve.p())) {
      table.row(check, "", "none, as the subgroup's order is p");
    } else {
      OptionalInt degree =
          PrimeOrderSearch.embeddingDegree(curve.p(), group.largestKnown(), Strength.DEGREE_LIMIT);
      boolean small =
          degree.isPresent() && degree.getAsInt() < PrimeOrderSearch.LEAST_EMBEDDING_DEGREE;
      table.row(
          check,
          small ? WEAK : OK,
          degree.isPresent() ? degree.getAsInt() : "above " + Strength.DEGREE_LIMIT);
    }
  }

  private void security(String check, Factorisation group) {
    if (group.isComplete()) {
      // The hardest subgroup need not be the largest, if an attack breaks that one.
      Strength strength =
          group.primes().stream()
              .map(prime -> Strength.of(equation, prime))
              .reduce((a, b) -> a.bits() > b.bits() ? a : b)
              .orElse(new Strength(0, "inspection"));
      String finding = bits(strength) + ", by " + strength.attack();
      table.row(check, strength.bits() >= ENOUGH_BITS ? OK : WEAK, finding);
    } else {
      Strength most = Strength.rho(equation, group.largestPossible());
      String finding = "at most " + bits(most) + "; a longer search or a hint may tell";
      table.row(check, most.bits() >= ENOUGH_BITS ? UNKNOWN : WEAK, finding);
    }
  }

  private static String bits(Strength strength) {
    return Figures.fixed(1, strength.bits()) + " bits";
  }

  private static boolean divides(BigInteger divisor, BigInteger value) {
    return value.mod(divisor).signum() == 0;
  }
}
