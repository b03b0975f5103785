package dev.trefoil.lab.kultinov;

import java.math.BigInteger;
import java.util.Arrays;

/**
 * Each {@code boolean} holds one bit, and takes a byte, as in the paper. Gates do the arithmetic.
 */
final class BitArrays implements Magnitudes<boolean[]> {
  @Override
  public boolean[] of(BigInteger value) {
    boolean[] bits = new boolean[value.bitLength()];
    for (int i = 0; i < bits.length; i++) {
      bits[i] = value.testBit(i);
    }
    return bits;
  }

  @Override
  public BigInteger toBigInteger(boolean[] a) {
    StringBuilder text = new StringBuilder("0");
    for (int i = a.length - 1; i >= 0; i--) {
      text.append(a[i] ? '1' : '0');
    }
    return new BigInteger(text.toString(), 2);
  }

  @Override
  public boolean isZero(boolean[] a) {
    return a.length == 0;
  }

  @Override
  public boolean isOne(boolean[] a) {
    return a.length == 1;
  }

  @Override
  public boolean isOdd(boolean[] a) {
    return bit(a, 0);
  }

  @Override
  public int compare(boolean[] a, boolean[] b) {
    return a.length != b.length ? a.length - b.length : compareAt(a, b, 0);
  }

  /** Compares a / 2^at with b, where the first has at most one bit more. */
  private static int compareAt(boolean[] a, boolean[] b, int at) {
    for (int i = b.length; i >= 0; i--) {
      if (bit(a, at + i) != bit(b, i)) {
        return bit(b, i) ? -1 : 1;
      }
    }
    return 0;
  }

  @Override
  public boolean[] add(boolean[] a, boolean[] b) {
    boolean[] sum = Arrays.copyOf(a, Math.max(a.length, b.length) + 1);
    ripple(sum, b, 0, false);
    return trim(sum);
  }

  @Override
  public boolean[] subtract(boolean[] a, boolean[] b) {
    boolean[] difference = a.clone();
    ripple(difference, b, 0, true);
    return trim(difference);
  }

  /** A chain of full adders, which adds or subtracts b · 2^at in place. */
  @SuppressWarnings("ShortCircuitBoolean") // Branches on random bits would be mispredicted.
  private static void ripple(boolean[] a, boolean[] b, int at, boolean subtract) {
    boolean carry = false;
    for (int i = 0; i < b.length || carry; i++) {
      boolean x = a[at + i];
      boolean y = bit(b, i);
      a[at + i] = x ^ y ^ carry;
      carry = ((x ^ subtract) & (y | carry)) | (y & carry);
    }
  }

  @Override
  public boolean[] multiply(boolean[] a, boolean[] b) {
    boolean[] product = new boolean[a.length + b.length];
    for (int i = 0; i < a.length; i++) {
      if (a[i]) {
        ripple(product, b, i, false);
      }
    }
    return trim(product);
  }

  @Override
  public Division<boolean[]> divide(boolean[] a, boolean[] b) {
    boolean[] rest = a.clone();
    boolean[] quotient = new boolean[a.length - b.length + 1];
    for (int at = quotient.length - 1; at >= 0; at--) {
      quotient[at] = compareAt(rest, b, at) >= 0;
      if (quotient[at]) {
        ripple(rest, b, at, true);
      }
    }
    return new Division<>(trim(quotient), trim(rest));
  }

  @Override
  public boolean[] shiftLeft(boolean[] a, int bits) {
    boolean[] shifted = new boolean[a.length + bits];
    System.arraycopy(a, 0, shifted, bits, a.length);
    return trim(shifted);
  }

  @Override
  public boolean[] shiftRight(boolean[] a, int bits) {
    return Arrays.copyOfRange(a, Math.min(bits, a.length), a.length);
  }

  private static boolean bit(boolean[] a, int i) {
    return i < a.length && a[i];
  }

  private static boolean[] trim(boolean[] a) {
    int top = a.length - 1;
    while (top >= 0 && !a[top]) {
      top--;
    }
    return top + 1 == a.length ? a : Arrays.copyOf(a, top + 1);
  }
}
