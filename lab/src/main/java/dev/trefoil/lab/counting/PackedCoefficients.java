package dev.trefoil.lab.counting;

import java.math.BigInteger;

/** Numbers from 0 to p − 1, each as a run of 56-bit limbs in a longer array, lowest first. */
final class PackedCoefficients {
  static final int BITS = 56;
  static final long MASK = (1L << BITS) - 1;

  private final BigInteger p;
  private final int width;
  private final long[] modulus;

  PackedCoefficients(BigInteger p) {
    this.p = p;
    width = p.bitLength() / BITS + 1;
    modulus = new long[width];
    write(p, modulus, 0);
  }

  BigInteger p() {
    return p;
  }

  /** Returns the number of limbs in a coefficient, which leaves room for 2p. */
  int width() {
    return width;
  }

  long[] limbs(BigInteger value) {
    long[] limbs = new long[width];
    write(value, limbs, 0);
    return limbs;
  }

  void write(BigInteger value, long[] out, int at) {
    for (int j = 0; j < width; j++) {
      out[at + j] = value.shiftRight(BITS * j).longValue() & MASK;
    }
  }

  BigInteger read(long[] limbs, int at) {
    BigInteger value = BigInteger.ZERO;
    for (int j = width - 1; j >= 0; j--) {
      value = value.shiftLeft(BITS).or(BigInteger.valueOf(limbs[at + j]));
    }
    return value;
  }

  /** Takes signed limbs that stand for a number from −p to 2p − 1, and reduces it in place. */
  void normalise(long[] limbs, int at) {
    long sign = addModulus(limbs, at, -1);
    while (sign < 0) {
      sign += addModulus(limbs, at, 1);
    }
  }

  private long addModulus(long[] limbs, int at, int sign) {
    long carry = 0;
    for (int j = 0; j < width; j++) {
      carry += limbs[at + j] + sign * modulus[j];
      limbs[at + j] = carry & MASK;
      carry >>= BITS;
    }
    return carry;
  }
}
