package dev.trefoil.lab.counting;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.List;

/**
 * One round of Schoof's algorithm. The map φ(x, y) = (x^p, y^p) satisfies φ² + p = tφ, where the
 * curve has p + 1 − t points. Computing modulo the division polynomial ψ_ℓ applies this to all
 * points of order ℓ at once, which gives t mod ℓ.
 *
 * <p>Every y-coordinate is y times a polynomial in x, and only that polynomial is kept. Nothing is
 * inverted: fractions are compared by cross-multiplying.
 */
final class Frobenius {
  /** The point (x/xOver, y/yOver). */
  private record Fractions(Polynomial x, Polynomial xOver, Polynomial y, Polynomial yOver) {}

  private final Equation curve;
  private final int prime;
  private final QuotientRing ring;
  private final Polynomial cubic;
  private final Polynomial one;
  private final Polynomial identity;

  private Frobenius(Equation curve, int prime, Runnable heartbeat) {
    this.curve = curve;
    this.prime = prime;
    PolynomialRing all = new PolynomialRing(curve.p(), prime * prime + 4, heartbeat);
    one = all.of(ONE);
    identity = all.of(ZERO, ONE);
    cubic = all.of(curve.b(), curve.a(), ZERO, ONE);
    Polynomial torsion =
        prime == 2 ? cubic : new DivisionPolynomials(all, curve, identity).g(prime);
    ring = new QuotientRing(all, torsion);
  }

  /** Returns a number that is congruent to t modulo a prime other than p. */
  static int traceModulo(Equation curve, int prime, Runnable heartbeat) {
    Frobenius frobenius = new Frobenius(curve, prime, heartbeat);
    return prime == 2 ? frobenius.parity() : frobenius.trace();
  }

  /**
   * The trace is even if the cubic has a root. It has exactly one if its discriminant is no square,
   * and three if it divides x^p − x.
   */
  private int parity() {
    boolean oneRoot = !curve.isSquare(curve.discriminant());
    return oneRoot || ring.power(identity, curve.p()).equals(identity) ? 0 : 1;
  }

  private int trace() {
    Polynomial x1 = ring.power(identity, curve.p());
    Polynomial y1 = ring.power(cubic, curve.p().shiftRight(1));
    List<Polynomial> again = ring.compose(List.of(x1, y1), x1);
    Polynomial x2 = again.get(0);
    Polynomial y2 = times(again.get(1), y1);

    DivisionPolynomials ofPoint = new DivisionPolynomials(ring, curve, identity);
    int q = curve.p().mod(BigInteger.valueOf(prime)).intValue();
    Fractions multiple = multiple(ofPoint, 2 * q < prime ? q : q - prime);
    Polynomial scaled = times(x2, multiple.xOver);
    Polynomial run = scaled.minus(multiple.x);
    Polynomial rise = times(y2, multiple.yOver).minus(multiple.y);
    if (run.isZero()) {
      // Either φ² = −p and t = 0, or φ² = p, and then φ is a number w and t = 2w.
      return rise.isZero() ? 2 * logarithm(new Fractions(x1, one, y1, one), ofPoint, one) : 0;
    }
    // The chord's slope is y·rise/over. Where φ²P = pP for only some points, all four results are 0
    // at those, so that every comparison holds there and the other points decide.
    Polynomial over = times(multiple.xOver, run);
    Polynomial xOver = ring.square(over);
    Polynomial yOver = times(xOver, over);
    Polynomial x3 =
        times(cubic, ring.square(rise)).minus(times(scaled.plus(multiple.x), times(run, over)));
    Polynomial y3 = times(rise, times(x2, xOver).minus(x3)).minus(times(y2, yOver));
    Fractions sum = new Fractions(x3, xOver, y3, yOver);
    return logarithm(sum, new DivisionPolynomials(ring, curve, x1), y1);
  }

  private Fractions multiple(DivisionPolynomials base, int signed) {
    int n = Math.abs(signed);
    Polynomial over = base.square(n);
    Polynomial y = signed > 0 ? base.g(2 * n) : ring.of().minus(base.g(2 * n));
    return new Fractions(
        times(base.x(), over).minus(base.neighbours(n)), over, y, ring.square(over));
  }

  /** Returns the j for which the target is j times the point (base.x, y·baseY). */
  private int logarithm(Fractions target, DivisionPolynomials base, Polynomial baseY) {
    Polynomial gap = times(base.x(), target.xOver).minus(target.x);
    for (int j = 1; 2 * j < prime; j++) {
      if (times(gap, base.square(j)).equals(times(target.xOver, base.neighbours(j)))) {
        Fractions found = multiple(base, j);
        Polynomial y = times(times(found.y, baseY), target.yOver);
        return y.equals(times(target.y, found.yOver)) ? j : -j;
      }
    }
    throw new IllegalStateException("No trace fits modulo " + prime + " on " + curve);
  }

  private Polynomial times(Polynomial left, Polynomial right) {
    return ring.multiply(left, right);
  }
}
