package dev.trefoil.internal.generator;

import java.math.BigInteger;

/** The whole numbers from {@code low} to {@code high}: all values that a variable can take. */
record Interval(BigInteger low, BigInteger high) {
  static final Interval ZERO = exactly(BigInteger.ZERO);

  static Interval exactly(BigInteger value) {
    return new Interval(value, value);
  }

  static Interval within(BigInteger magnitude) {
    return new Interval(magnitude.negate(), magnitude);
  }

  static Interval unsigned(int bits) {
    return new Interval(BigInteger.ZERO, power(bits).subtract(BigInteger.ONE));
  }

  static Interval signed(int bits) {
    return unsigned(bits).plus(exactly(power(bits - 1).negate()));
  }

  static BigInteger power(int bits) {
    return BigInteger.ONE.shiftLeft(bits);
  }

  Interval plus(Interval other) {
    return new Interval(low.add(other.low), high.add(other.high));
  }

  Interval times(Interval other) {
    BigInteger a = low.multiply(other.low);
    BigInteger b = low.multiply(other.high);
    BigInteger c = high.multiply(other.low);
    BigInteger d = high.multiply(other.high);
    return new Interval(a.min(b).min(c).min(d), a.max(b).max(c).max(d));
  }

  Interval times(BigInteger factor) {
    return times(exactly(factor));
  }

  /** Divides by a power of two, rounding down. */
  Interval shiftRight(int bits) {
    return new Interval(low.shiftRight(bits), high.shiftRight(bits));
  }

  boolean contains(Interval other) {
    return low.compareTo(other.low) <= 0 && high.compareTo(other.high) >= 0;
  }

  BigInteger magnitude() {
    return low.abs().max(high.abs());
  }
}
