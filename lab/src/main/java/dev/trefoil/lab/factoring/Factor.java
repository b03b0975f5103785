package dev.trefoil.lab.factoring;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.List;

/**
 * One part of a factorisation.
 *
 * @param prime whether the value is a probable prime; if not, the search gave up on it
 * @param foundBy what split it off
 */
public record Factor(BigInteger value, int exponent, boolean prime, String foundBy) {
  /** Returns the same with another exponent. */
  public Factor toThe(int power) {
    return new Factor(value, power, prime, foundBy);
  }

  /** Multiplies a factorisation out. */
  public static BigInteger product(List<Factor> factors) {
    return factors.stream().map(f -> f.value.pow(f.exponent)).reduce(ONE, BigInteger::multiply);
  }
}
