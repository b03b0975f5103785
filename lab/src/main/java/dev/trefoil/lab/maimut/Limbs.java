package dev.trefoil.lab.maimut;

import java.math.BigInteger;

/**
 * Fixed-length numbers in 28-bit limbs, lowest first. The paper's short constants have a few bits
 * more than half the modulus, and with this width they take half the limbs at 256 bits.
 */
final class Limbs {
  static final int BITS = 28;
  static final int MASK = (1 << BITS) - 1;

  private Limbs() {}

  /** Returns how many limbs hold this many bits. */
  static int count(int bits) {
    return (bits + BITS - 1) / BITS;
  }

  static int[] of(BigInteger value, int count) {
    int[] limbs = new int[count];
    for (int i = 0; i < count; i++) {
      limbs[i] = value.shiftRight(BITS * i).intValue() & MASK;
    }
    return limbs;
  }

  static BigInteger value(int[] limbs) {
    BigInteger value = BigInteger.ZERO;
    for (int i = limbs.length - 1; i >= 0; i--) {
      value = value.shiftLeft(BITS).or(BigInteger.valueOf(limbs[i]));
    }
    return value;
  }

  /** Multiplies column by column. */
  static int[] multiply(int[] left, int[] right) {
    int[] product = new int[left.length + right.length];
    long sum = 0;
    for (int i = 0; i < product.length; i++) {
      sum += column(left, right, i, right.length);
      product[i] = (int) sum & MASK;
      sum >>= BITS;
    }
    return product;
  }

  /** Returns one column of a product, with only the first {@code used} limbs of the right side. */
  static long column(int[] left, int[] right, int index, int used) {
    long sum = 0;
    int end = Math.min(used, index + 1);
    for (int j = Math.max(0, index + 1 - left.length); j < end; j++) {
      sum += (long) left[index - j] * right[j];
    }
    return sum;
  }

  /** Adds sign·other and a carry in place, drops what does not fit, and returns the carry out. */
  static int add(int[] sum, int sign, int[] other, int carryIn) {
    int carry = carryIn;
    for (int i = 0; i < sum.length; i++) {
      carry += sum[i] + sign * limb(other, i);
      sum[i] = carry & MASK;
      carry >>= BITS;
    }
    return carry;
  }

  /** Returns the low limbs of value >> bits. A negative count of bits shifts left. */
  static int[] shift(int[] value, int bits, int count) {
    int whole = Math.floorDiv(bits, BITS);
    int part = Math.floorMod(bits, BITS);
    int[] out = new int[count];
    for (int i = Math.max(0, -whole - 1); i < count; i++) {
      int low = limb(value, whole + i) >> part;
      out[i] = (low | limb(value, whole + i + 1) << (BITS - part)) & MASK;
    }
    return out;
  }

  private static int limb(int[] value, int index) {
    return index >= 0 && index < value.length ? value[index] : 0;
  }

  /** Returns the position of the lowest one, or the largest int for 0. */
  static int lowestOne(int[] value) {
    for (int i = 0; i < value.length; i++) {
      if (value[i] != 0) {
        return i * BITS + Integer.numberOfTrailingZeros(value[i]);
      }
    }
    return Integer.MAX_VALUE;
  }

  /** Subtracts the modulus in place until the value is below it, and returns the value. */
  static int[] trim(int[] value, int[] modulus) {
    while (!isBelow(value, modulus)) {
      add(value, -1, modulus, 0);
    }
    return value;
  }

  private static boolean isBelow(int[] value, int[] bound) {
    int i = value.length - 1;
    while (i > 0 && value[i] == bound[i]) {
      i--;
    }
    return value[i] < bound[i];
  }
}
