package dev.trefoil.lab.padma;

import dev.trefoil.lab.arithmetic.Field;
import java.math.BigInteger;

/** The integers modulo a prime that fits in an {@code int}. */
record SmallField(int p) implements Field<Integer> {
  @Override
  public Integer of(BigInteger value) {
    return value.intValueExact();
  }

  @Override
  public BigInteger toBigInteger(Integer element) {
    return BigInteger.valueOf(element);
  }

  @Override
  public boolean isZero(Integer element) {
    return element == 0;
  }

  @Override
  public Integer add(Integer left, Integer right) {
    return subtract(left, p - right);
  }

  @Override
  public Integer subtract(Integer left, Integer right) {
    return left < right ? left - right + p : left - right;
  }

  @Override
  public Integer multiply(Integer left, Integer right) {
    return Math.floorMod((long) left * right, p);
  }

  @Override
  public Integer invert(Integer element) {
    return invert(element, p);
  }

  /** Euclid's algorithm, recursively: if y·m ≡ 1 mod a, then (1 − y·m)/a inverts a mod m. */
  private static int invert(int a, int m) {
    return a == 1 ? 1 : m - (int) ((long) invert(m % a, a) * m / a);
  }
}
