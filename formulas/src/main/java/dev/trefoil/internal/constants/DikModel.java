package dev.trefoil.internal.constants;

import java.math.BigInteger;

/** The short Weierstrass curve that u = x + a makes of y² = x³ + 3a(x + 1)². */
public final class DikModel {
  private DikModel() {}

  /** Returns the coefficient of u, 6a − 3a², unreduced. */
  public static BigInteger a(BigInteger a) {
    return BigInteger.TWO.subtract(a).multiply(a).multiply(BigInteger.valueOf(3));
  }

  /** Returns the constant term, 2a³ − 6a² + 3a, unreduced. */
  public static BigInteger b(BigInteger a) {
    BigInteger three = BigInteger.valueOf(3);
    return a.subtract(three).multiply(a).shiftLeft(1).add(three).multiply(a);
  }
}
