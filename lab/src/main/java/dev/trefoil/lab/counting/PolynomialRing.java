package dev.trefoil.lab.counting;

import java.math.BigInteger;

/** All polynomials over a prime field, up to a length. Immutable. */
public final class PolynomialRing implements Ring {
  private final PackedCoefficients field;
  private final ResidueSystem residues;
  private final int maxSize;
  private final Runnable heartbeat;

  /**
   * Prepares for products of up to {@code maxLength} coefficients modulo an odd prime.
   *
   * @param heartbeat runs before each transform, to show progress or to cancel by throwing
   */
  public PolynomialRing(BigInteger p, int maxLength, Runnable heartbeat) {
    if (p.bitLength() > ResidueSystem.MAX_BITS || maxLength > ResidueSystem.MAX_SIZE) {
      throw new IllegalArgumentException(
          "The limits are %d bits and %d coefficients."
              .formatted(ResidueSystem.MAX_BITS, ResidueSystem.MAX_SIZE));
    }
    this.heartbeat = heartbeat;
    field = new PackedCoefficients(p);
    maxSize = sizeFor(maxLength);
    residues = new ResidueSystem(field, maxSize);
  }

  /** Returns the size of the least transform that holds this many coefficients. */
  static int sizeFor(int length) {
    return Integer.highestOneBit(Math.max(length, 4) * 2 - 1);
  }

  @Override
  public Polynomial of(BigInteger... coefficients) {
    long[] limbs = new long[coefficients.length * field.width()];
    for (int i = 0; i < coefficients.length; i++) {
      field.write(coefficients[i].mod(field.p()), limbs, i * field.width());
    }
    return new Polynomial(field, limbs);
  }

  @Override
  public Polynomial multiply(Polynomial left, Polynomial right) {
    if (left.isZero() || right.isZero()) {
      return of();
    }
    int length = left.length() + right.length() - 1;
    return coefficients(product(left, right, sizeFor(length)), 0, length);
  }

  /** Returns the power series 1/f modulo x^count, by Newton's iteration. Requires f(0) ≠ 0. */
  Polynomial reciprocal(Polynomial f, int count) {
    if (count == 1) {
      return of(f.coefficient(0).modInverse(field.p()));
    }
    Polynomial half = reciprocal(f, (count + 1) / 2);
    Polynomial nearOne = multiply(f.low(count), half).low(count);
    return multiply(half, of(BigInteger.TWO).minus(nearOne)).low(count);
  }

  ResidueSystem residues() {
    return residues;
  }

  /** Returns the values at the roots of x^size − 1, modulo each word-sized prime. */
  long[][] spectrum(Polynomial polynomial, int size) {
    heartbeat.run();
    if (size > maxSize) {
      throw new IllegalArgumentException("The product is longer than this ring allows.");
    }
    long[][] rows = residues.of(polynomial, size);
    for (int i = 0; i < rows.length; i++) {
      residues.transform(i).forward(rows[i]);
    }
    return rows;
  }

  /** Returns the spectrum of a product. */
  long[][] product(Polynomial left, Polynomial right, int size) {
    long[][] rows = spectrum(left, size);
    return scale(rows, left.equals(right) ? rows : spectrum(right, size));
  }

  /** Multiplies a spectrum by another in place, and returns it. */
  long[][] scale(long[][] rows, long[][] factors) {
    for (int i = 0; i < rows.length; i++) {
      NumberTheoreticTransform transform = residues.transform(i);
      long[] row = rows[i];
      long[] factor = factors[i];
      for (int c = 0; c < row.length; c++) {
        row[c] = transform.times(row[c], factor[c]);
      }
    }
    return rows;
  }

  /** Returns a range of the coefficients of a product, and uses up its spectrum. */
  Polynomial coefficients(long[][] product, int from, int to) {
    for (int i = 0; i < product.length; i++) {
      residues.transform(i).backward(product[i]);
    }
    return residues.combine(product, from, to, Integer.numberOfTrailingZeros(product[0].length));
  }
}
