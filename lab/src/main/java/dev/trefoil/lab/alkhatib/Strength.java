package dev.trefoil.lab.alkhatib;

import dev.trefoil.lab.counting.Equation;
import dev.trefoil.lab.counting.PrimeOrderSearch;
import java.math.BigInteger;
import java.util.OptionalInt;

/**
 * The cost of the cheapest known attack on a discrete logarithm.
 *
 * @param bits the cost's logarithm to base 2
 * @param attack its name
 */
record Strength(double bits, String attack) {
  /** Embedding degrees are sought up to here. No attack uses a larger one. */
  static final int DEGREE_LIMIT = 10_000;

  private static final double LN_2 = Math.log(2);

  /** Returns the strength of a subgroup of prime order. */
  static Strength of(Equation curve, BigInteger prime) {
    if (prime.equals(curve.p())) {
      return new Strength(0, "Smart's attack on an anomalous curve");
    }
    Strength rho = rho(curve, prime);
    OptionalInt degree = PrimeOrderSearch.embeddingDegree(curve.p(), prime, DEGREE_LIMIT);
    double sieve = degree.isEmpty() ? rho.bits : sieve(degree.getAsInt() * log2(curve.p()));
    return sieve < rho.bits ? new Strength(sieve, "a pairing, then the number field sieve") : rho;
  }

  /** Pollard's rho takes √(πn/2m) additions on a curve with m automorphisms. */
  static Strength rho(Equation curve, BigInteger order) {
    int automorphisms = curve.a().signum() == 0 ? 6 : curve.b().signum() == 0 ? 4 : 2;
    double bits = (log2(order) + Math.log(Math.PI / (2 * automorphisms)) / LN_2) / 2;
    return new Strength(Math.max(0, bits), "Pollard's rho");
  }

  /** The sieve's L(1/3, 1.923), scaled so that a field of 1,024 bits gives 80 bits. */
  private static double sieve(double fieldBits) {
    double ln = fieldBits * LN_2;
    return Math.max(0, (1.923 * Math.cbrt(ln * Math.pow(Math.log(ln), 2)) - 4.69) / LN_2);
  }

  private static double log2(BigInteger value) {
    int dropped = Math.max(0, value.bitLength() - Long.SIZE);
    return dropped + Math.log(value.shiftRight(dropped).doubleValue()) / LN_2;
  }
}
