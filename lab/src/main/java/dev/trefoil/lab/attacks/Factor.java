package dev.trefoil.lab.attacks;

import static java.math.BigInteger.ONE;

import dev.trefoil.curve.Point;
import java.math.BigInteger;
import java.util.ArrayList;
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

  /** Returns the factors of a point's order, from those of a multiple of it. */
  public static List<Factor> orderOf(Point point, List<Factor> multiple) {
    BigInteger order = product(multiple);
    List<Factor> needed = new ArrayList<>();
    for (Factor factor : multiple) {
      int exponent = factor.exponent;
      while (exponent > 0
          && point.curve().multiply(point, order.divide(factor.value)).isInfinity()) {
        order = order.divide(factor.value);
        exponent--;
      }
      if (exponent > 0) {
        needed.add(factor.toThe(exponent));
      }
    }
    return needed;
  }

  /** Multiplies a factorisation out. */
  public static BigInteger product(List<Factor> factors) {
    return factors.stream().map(f -> f.value.pow(f.exponent)).reduce(ONE, BigInteger::multiply);
  }
}
