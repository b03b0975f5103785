package dev.trefoil.lab.counting;

import static dev.trefoil.lab.counting.PackedCoefficients.BITS;
import static dev.trefoil.lab.counting.PackedCoefficients.MASK;
import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Takes coefficients to their residues modulo several word-sized primes, whose product M exceeds
 * every coefficient of an unreduced product, and takes such products back modulo p. A polynomial's
 * residues are one row for each prime.
 *
 * <p>The way back is the explicit Chinese remainder theorem: with y = x·(M/m)⁻¹ mod m for each
 * prime m, x = Σ y·M/m − rM, where r is the integer nearest to Σ y/m.
 */
final class ResidueSystem {
  static final int MAX_SIZE = 1 << 16;
  static final int MAX_BITS = 521;
  private static final List<BigInteger> PRIMES =
      LongStream.iterate((1L << BITS) + 1 - MAX_SIZE, m -> m - MAX_SIZE)
          .mapToObj(BigInteger::valueOf)
          .filter(m -> m.isProbablePrime(64))
          .limit(2 * MAX_BITS / BITS + 2)
          .toList();

  private final PackedCoefficients field;
  private final NumberTheoreticTransform[] transforms;
  private final long[][] limbWeights;

  /** For each prime, multiplies by (M/m)⁻¹ and cancels the 2^−64 of a Montgomery product. */
  private final BigInteger[] scales;

  /** Each M/m and then −M, all times 2^112 modulo p. */
  private final long[][] cofactors;

  private final long[] modulus;
  private final long negativeInverse;

  /** Prepares for sums of up to 2·size products. */
  ResidueSystem(PackedCoefficients field, int size) {
    this.field = field;
    BigInteger p = field.p();
    BigInteger bound = p.pow(2).multiply(BigInteger.valueOf(8L * size));
    BigInteger product = ONE;
    int count = 0;
    while (product.compareTo(bound) < 0) {
      product = product.multiply(PRIMES.get(count++));
    }
    transforms = new NumberTheoreticTransform[count];
    limbWeights = new long[count][field.width()];
    scales = new BigInteger[count];
    cofactors = new long[count + 1][];
    for (int i = 0; i < count; i++) {
      BigInteger m = PRIMES.get(i);
      transforms[i] = new NumberTheoreticTransform(m, size);
      for (int j = 0; j < field.width(); j++) {
        limbWeights[i][j] = transforms[i].factor(ONE.shiftLeft(BITS * j));
      }
      scales[i] = product.divide(m).modInverse(m).shiftLeft(Long.SIZE);
      cofactors[i] = field.limbs(product.divide(m).shiftLeft(2 * BITS).mod(p));
    }
    cofactors[count] = field.limbs(product.negate().shiftLeft(2 * BITS).mod(p));
    modulus = field.limbs(p);
    negativeInverse = p.negate().modInverse(ONE.shiftLeft(BITS)).longValue();
  }

  int primes() {
    return transforms.length;
  }

  NumberTheoreticTransform transform(int row) {
    return transforms[row];
  }

  /** Returns the residues of a polynomial modulo x^size − 1. It must be shorter than 2·size. */
  long[][] of(Polynomial polynomial, int size) {
    long[] limbs = polynomial.limbs();
    int width = field.width();
    long[][] rows = new long[primes()][size];
    for (int i = 0; i < rows.length; i++) {
      NumberTheoreticTransform transform = transforms[i];
      long[] weights = limbWeights[i];
      for (int c = 0; c < polynomial.length(); c++) {
        long sum = limbs[c * width];
        for (int j = 1; j < width; j++) {
          sum += transform.times(limbs[c * width + j], weights[j]);
        }
        rows[i][c < size ? c : c - size] += sum;
      }
    }
    return rows;
  }

  /**
   * Returns the coefficients from {@code from} up to {@code to} of a sum of Montgomery products,
   * divided by 2^halvings.
   */
  Polynomial combine(long[][] rows, int from, int to, int halvings) {
    int count = primes();
    long[] factors = new long[count];
    double[] reciprocals = new double[count];
    for (int i = 0; i < count; i++) {
      long m = transforms[i].modulus();
      BigInteger divisor = BigInteger.valueOf(m - (m >> halvings));
      factors[i] = transforms[i].factor(halvings == 0 ? scales[i] : scales[i].multiply(divisor));
      reciprocals[i] = 1.0 / m;
    }
    int width = field.width();
    long[] out = new long[Math.max(0, to - from) * width];
    long[] sum = new long[width + 2];
    for (int c = from; c < to; c++) {
      Arrays.fill(sum, 0);
      double quotient = 0.5;
      for (int i = 0; i < count; i++) {
        long y = transforms[i].times(rows[i][c], factors[i]);
        y += (y >> (Long.SIZE - 1)) & transforms[i].modulus();
        quotient += y * reciprocals[i];
        addMultiple(sum, 0, y, cofactors[i]);
      }
      addMultiple(sum, 0, (long) quotient, cofactors[count]);
      // Two rounds of Montgomery's reduction divide by 2^112 and leave less than 2p.
      for (int round = 0; round < 2; round++) {
        addMultiple(sum, round, (sum[round] * negativeInverse) & MASK, modulus);
        sum[round + 1] += sum[round] >> BITS;
      }
      field.normalise(sum, 2);
      System.arraycopy(sum, 2, out, (c - from) * width, width);
    }
    return new Polynomial(field, out);
  }

  private static void addMultiple(long[] sum, int at, long factor, long[] limbs) {
    for (int j = 0; j < limbs.length; j++) {
      sum[at + j] += (factor * limbs[j]) & MASK;
      sum[at + j + 1] += Math.multiplyHigh(factor << 4, limbs[j] << 4);
    }
  }
}
