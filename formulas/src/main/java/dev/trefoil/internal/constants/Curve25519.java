package dev.trefoil.internal.constants;

import java.math.BigInteger;

/**
 * The constants of RFC 7748 and RFC 8032. One group has two forms: the Edwards curve −x² + y² = 1 +
 * d·x²y², and the Montgomery curve v² = u³ + A·u² + u, where u = (1 + y)/(1 − y).
 */
public final class Curve25519 {
  /** The prime 2^255 − 19. */
  public static final BigInteger P = BigInteger.ONE.shiftLeft(255).subtract(BigInteger.valueOf(19));

  /** The base point's order L. The curve has 8L points. */
  public static final BigInteger ORDER =
      BigInteger.ONE.shiftLeft(252).add(new BigInteger("14def9dea2f79cd65812631a5cf5d3ed", 16));

  /** The Edwards coefficient, −121665/121666. */
  public static final BigInteger D = quotient(-121_665, 121_666);

  /** The Montgomery ladder's constant, (A − 2)/4. */
  public static final BigInteger A24 = BigInteger.valueOf(121_665);

  /** The base point's y, 4/5. Its x is even, and its u is 9. */
  public static final BigInteger BASE_Y = quotient(4, 5);

  private Curve25519() {}

  private static BigInteger quotient(int numerator, int denominator) {
    return BigInteger.valueOf(denominator)
        .modInverse(P)
        .multiply(BigInteger.valueOf(numerator))
        .mod(P);
  }
}
