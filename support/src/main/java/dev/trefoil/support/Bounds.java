package dev.trefoil.support;

import java.math.BigInteger;

/** Refuses input that is too large to finish, in words that give the limit. */
public final class Bounds {
  private Bounds() {}

  /**
   * Returns a value from {@code least} to {@code most}.
   *
   * @throws IllegalArgumentException if it lies outside
   */
  public static int within(String what, int value, int least, int most) {
    if (value < least || value > most) {
      throw new IllegalArgumentException(
          what + " must be from " + least + " to " + most + ", not " + value);
    }
    return value;
  }

  /**
   * Returns a number of at most {@code most} bits.
   *
   * @throws IllegalArgumentException if it is longer
   */
  public static BigInteger bits(String what, BigInteger value, int most) {
    if (value.bitLength() > most) {
      throw new IllegalArgumentException(
          what + " has " + value.bitLength() + " bits; the limit is " + most + " bits");
    }
    return value;
  }
}
