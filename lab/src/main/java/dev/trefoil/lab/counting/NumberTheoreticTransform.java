package dev.trefoil.lab.counting;

import java.math.BigInteger;

/**
 * The number-theoretic transform modulo one prime m below 2^56. Values are signed and never fully
 * reduced: a butterfly multiplies before it adds, so each level adds less than m to their size.
 */
final class NumberTheoreticTransform {
  private final BigInteger modulus;
  private final long m;
  private final long inverse;

  /** Powers of a root of unity in bit-reversed order: entry i splits block i of any level. */
  private final long[] splitters;

  /** Entry h + j is the power −j of the root of order 2h. */
  private final long[] joiners;

  /** Prepares for sizes up to {@code size}, a power of two from 4 that divides m − 1. */
  NumberTheoreticTransform(BigInteger modulus, int size) {
    this.modulus = modulus;
    m = modulus.longValueExact();
    inverse = modulus.modInverse(BigInteger.ONE.shiftLeft(Long.SIZE)).longValue();
    BigInteger generator = BigInteger.TWO;
    while (generator.modPow(modulus.shiftRight(1), modulus).equals(BigInteger.ONE)) {
      generator = generator.add(BigInteger.ONE);
    }
    BigInteger root = generator.modPow(BigInteger.valueOf(m / size), modulus);
    int half = size / 2;
    long[] forwards = powers(root, half);
    long[] backwards = powers(root.modInverse(modulus), half);
    splitters = new long[half];
    joiners = new long[size];
    for (int i = 0; i < half; i++) {
      splitters[i] = forwards[Integer.reverse(i) >>> (Integer.numberOfLeadingZeros(half) + 1)];
    }
    for (int h = 1; h <= half; h *= 2) {
      for (int j = 0; j < h; j++) {
        joiners[h + j] = backwards[j * (half / h)];
      }
    }
  }

  private long[] powers(BigInteger base, int count) {
    long factor = factor(base);
    long[] powers = new long[count];
    powers[0] = factor(BigInteger.ONE);
    for (int i = 1; i < count; i++) {
      powers[i] = times(powers[i - 1], factor);
    }
    return powers;
  }

  long modulus() {
    return m;
  }

  /** Returns the number with which {@link #times} multiplies by {@code value}. */
  long factor(BigInteger value) {
    return value.shiftLeft(Long.SIZE).mod(modulus).longValue();
  }

  /** Returns Montgomery's product ab/2^64, of size at most |ab|/2^64 + m/2. */
  long times(long a, long b) {
    return Math.multiplyHigh(a, b) - Math.multiplyHigh(a * (b * inverse), m);
  }

  /** Replaces coefficients by values at the roots of unity, in bit-reversed order. */
  void forward(long[] values) {
    int span = values.length;
    if (Integer.numberOfTrailingZeros(span) % 2 == 1) {
      span /= 2;
      for (int i = 0; i < span; i++) {
        long high = values[i + span];
        values[i + span] = values[i] - high;
        values[i] += high;
      }
    }
    for (; span >= 4; span /= 4) {
      splitTwice(values, span);
    }
  }

  private void splitTwice(long[] values, int span) {
    int quarter = span / 4;
    for (int start = 0, block = 0; start < values.length; start += span, block++) {
      long outer = splitters[block];
      long left = splitters[2 * block];
      long right = splitters[2 * block + 1];
      for (int i = start; i < start + quarter; i++) {
        long a = values[i];
        long b = values[i + quarter];
        long c = times(values[i + 2 * quarter], outer);
        long d = times(values[i + 3 * quarter], outer);
        long sum = times(b + d, left);
        long difference = times(b - d, right);
        values[i] = a + c + sum;
        values[i + quarter] = a + c - sum;
        values[i + 2 * quarter] = a - c + difference;
        values[i + 3 * quarter] = a - c - difference;
      }
    }
  }

  /** Undoes {@link #forward}, except that the result is multiplied by the array's length. */
  void backward(long[] values) {
    int quarter = 1;
    if (Integer.numberOfTrailingZeros(values.length) % 2 == 1) {
      quarter = 2;
      for (int i = 0; i < values.length; i += 2) {
        long odd = values[i + 1];
        values[i + 1] = values[i] - odd;
        values[i] += odd;
      }
    }
    for (; quarter < values.length; quarter *= 4) {
      joinTwice(values, quarter);
    }
  }

  private void joinTwice(long[] values, int quarter) {
    for (int first = 0; first < values.length / 4; first++) {
      int j = first & (quarter - 1);
      int i = 4 * (first - j) + j;
      long inner = joiners[quarter + j];
      long a = values[i];
      long b = times(values[i + quarter], inner);
      long c = values[i + 2 * quarter];
      long d = times(values[i + 3 * quarter], inner);
      long sum = times(c + d, joiners[2 * quarter + j]);
      long difference = times(c - d, joiners[3 * quarter + j]);
      values[i] = a + b + sum;
      values[i + quarter] = a - b + difference;
      values[i + 2 * quarter] = a + b - sum;
      values[i + 3 * quarter] = a - b - difference;
    }
  }
}
