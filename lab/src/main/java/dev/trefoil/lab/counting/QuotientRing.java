package dev.trefoil.lab.counting;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Polynomials modulo one of degree n ≥ 3. Every operand must have a degree below n. Immutable. */
public final class QuotientRing implements Ring {
  private static final int WINDOW = 5;

  private final PolynomialRing ring;
  private final int degree;
  private final int size;

  /** The spectrum of x^(2n − 2) div h, with which Barrett's quotient is exact for polynomials. */
  private final long[][] reciprocal;

  private final long[][] modulus;

  /** The ring must hold products of 2n coefficients. */
  public QuotientRing(PolynomialRing ring, Polynomial h) {
    this.ring = ring;
    degree = h.length() - 1;
    size = PolynomialRing.sizeFor(2 * degree);
    Polynomial series = ring.reciprocal(h.reversed(degree + 1), degree - 1);
    reciprocal = ring.spectrum(series.reversed(degree - 1), size);
    modulus = ring.spectrum(h, size / 2);
  }

  @Override
  public Polynomial of(BigInteger... coefficients) {
    return ring.of(coefficients);
  }

  @Override
  public Polynomial multiply(Polynomial left, Polynomial right) {
    if (left.length() + right.length() - 1 <= degree) {
      return ring.multiply(left, right);
    }
    long[][] product = ring.product(left, right, size);
    // The remainder is known once it is known modulo x^(size/2) − 1: the first half of a spectrum.
    long[][] rest = new long[product.length][size / 2];
    for (int i = 0; i < rest.length; i++) {
      System.arraycopy(product[i], 0, rest[i], 0, size / 2);
    }
    Polynomial high = ring.coefficients(product, degree, left.length() + right.length() - 1);
    long[][] scaled = ring.scale(ring.spectrum(high, size), reciprocal);
    Polynomial quotient = ring.coefficients(scaled, degree - 2, degree - 2 + high.length());
    long[][] multiple = ring.scale(ring.spectrum(quotient, size / 2), modulus);
    for (int i = 0; i < rest.length; i++) {
      for (int c = 0; c < size / 2; c++) {
        rest[i][c] -= multiple[i][c];
      }
    }
    return ring.coefficients(rest, 0, degree);
  }

  /** Returns base^exponent, by fixed windows. */
  public Polynomial power(Polynomial base, BigInteger exponent) {
    List<Polynomial> table = powers(base, 1 << WINDOW);
    Polynomial result = table.get(0);
    for (int at = exponent.bitLength() / WINDOW * WINDOW; at >= 0; at -= WINDOW) {
      for (int i = 0; i < WINDOW; i++) {
        result = square(result);
      }
      result = multiply(result, table.get(exponent.shiftRight(at).intValue() & (table.size() - 1)));
    }
    return result;
  }

  private List<Polynomial> powers(Polynomial base, int count) {
    List<Polynomial> powers = new ArrayList<>(List.of(of(BigInteger.ONE), base));
    for (int i = 2; i < count; i++) {
      powers.add(multiply(powers.get(i / 2), powers.get(i - i / 2)));
    }
    return powers;
  }

  /** Returns f(inner) for each f, by Brent and Kung's method: about 2√n products for each. */
  public List<Polynomial> compose(List<Polynomial> outers, Polynomial inner) {
    int block = (int) Math.sqrt((double) degree * outers.size()) + 1;
    List<Polynomial> powers = powers(inner, block + 1);
    List<long[][]> residues =
        powers.stream().limit(block).map(power -> ring.residues().of(power, degree)).toList();
    List<Polynomial> results = new ArrayList<>();
    for (Polynomial outer : outers) {
      long[][] weights = ring.residues().of(outer, degree);
      Polynomial sum = of();
      for (int from = (degree - 1) / block * block; from >= 0; from -= block) {
        sum = multiply(sum, powers.get(block)).plus(weighted(residues, weights, from));
      }
      results.add(sum);
    }
    return results;
  }

  /** Returns the sum of each term k times weight from + k. */
  private Polynomial weighted(List<long[][]> terms, long[][] weights, int from) {
    long[][] sums = new long[weights.length][degree];
    for (int i = 0; i < sums.length; i++) {
      NumberTheoreticTransform transform = ring.residues().transform(i);
      long[] sum = sums[i];
      long one = transform.factor(BigInteger.ONE);
      for (int k = 0; k < Math.min(terms.size(), degree - from); k++) {
        long weight = transform.times(weights[i][from + k], one);
        long[] term = terms.get(k)[i];
        for (int c = 0; c < degree; c++) {
          sum[c] += transform.times(term[c], weight);
        }
        // Keeps a long sum within a word.
        for (int c = 0; k % 64 == 63 && c < degree; c++) {
          sum[c] = transform.times(sum[c], one);
        }
      }
    }
    return ring.residues().combine(sums, 0, degree, 0);
  }
}
