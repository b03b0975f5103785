package dev.trefoil.lab.counting;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * The division polynomials ψ at a point whose x is a ring element, each computed once. With them,
 * n(x, y) = (x − ψₙ₋₁ψₙ₊₁/ψₙ², y·g₂ₙ/ψₙ⁴). Here gₙ is ψₙ for odd n and ψₙ/2y for even n, so that no
 * y is left.
 */
final class DivisionPolynomials {
  private final Ring ring;
  private final Polynomial x;
  private final Polynomial twiceYSquared;
  private final Map<Integer, Polynomial> values = new HashMap<>();
  private final Map<Integer, Polynomial> squares = new HashMap<>();
  private final Map<Integer, Polynomial> neighbours = new HashMap<>();

  DivisionPolynomials(Ring ring, Equation curve, Polynomial x) {
    this.ring = ring;
    this.x = x;
    BigInteger a = curve.a();
    BigInteger b = curve.b();
    BigInteger zero = BigInteger.ZERO;
    BigInteger aa = a.pow(2);
    twiceYSquared = at(times(4, b), times(4, a), zero, BigInteger.valueOf(4));
    values.put(0, ring.of());
    values.put(1, ring.of(BigInteger.ONE));
    values.put(2, ring.of(BigInteger.ONE));
    values.put(3, at(aa.negate(), times(12, b), times(6, a), zero, BigInteger.valueOf(3)));
    BigInteger constant = times(-16, b.pow(2)).add(times(-2, a.pow(3)));
    values.put(
        4,
        at(
            constant,
            times(-8, a.multiply(b)),
            times(-10, aa),
            times(40, b),
            times(10, a),
            zero,
            BigInteger.TWO));
  }

  private static BigInteger times(int factor, BigInteger value) {
    return value.multiply(BigInteger.valueOf(factor));
  }

  private Polynomial at(BigInteger... coefficients) {
    Polynomial sum = ring.of();
    for (int i = coefficients.length - 1; i >= 0; i--) {
      sum = ring.multiply(sum, x).plus(ring.of(coefficients[i]));
    }
    return sum;
  }

  Polynomial x() {
    return x;
  }

  /** Returns gₙ. */
  Polynomial g(int n) {
    return cached(values, n, this::recur);
  }

  private Polynomial recur(int index) {
    int n = index / 2;
    if (index % 2 == 1) {
      return ring.multiply(neighbours(n + 1), square(n))
          .minus(ring.multiply(neighbours(n), square(n + 1)));
    }
    Polynomial above = ring.multiply(g(n + 2), ring.square(g(n - 1)));
    Polynomial below = ring.multiply(g(n - 2), ring.square(g(n + 1)));
    return ring.multiply(g(n), above.minus(below));
  }

  /** Returns ψₙ². */
  Polynomial square(int n) {
    return cached(squares, n, i -> product(i, i));
  }

  /** Returns ψₙ₋₁ψₙ₊₁. */
  Polynomial neighbours(int n) {
    return cached(neighbours, n, i -> product(i - 1, i + 1));
  }

  /** Returns ψᵢψⱼ, for i and j both odd or both even. */
  private Polynomial product(int i, int j) {
    Polynomial product = ring.multiply(g(i), g(j));
    return i % 2 == 0 ? ring.multiply(product, twiceYSquared) : product;
  }

  /** {@code computeIfAbsent} forbids recursion. */
  private static Polynomial cached(
      Map<Integer, Polynomial> cache, int n, IntFunction<Polynomial> compute) {
    Polynomial value = cache.get(n);
    if (value == null) {
      value = compute.apply(n);
      cache.put(n, value);
    }
    return value;
  }
}
