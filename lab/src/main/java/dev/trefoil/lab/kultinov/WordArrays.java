package dev.trefoil.lab.kultinov;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Each {@code long} holds 64 bits, without a sign. */
final class WordArrays implements Magnitudes<long[]> {
  @Override
  public long[] of(BigInteger value) {
    long[] words = new long[(value.bitLength() + 63) / 64];
    Arrays.setAll(words, i -> value.shiftRight(64 * i).longValue());
    return words;
  }

  @Override
  public BigInteger toBigInteger(long[] a) {
    ByteBuffer bytes = ByteBuffer.allocate(8 * a.length);
    for (int i = a.length - 1; i >= 0; i--) {
      bytes.putLong(a[i]);
    }
    return new BigInteger(1, bytes.array());
  }

  @Override
  public boolean isZero(long[] a) {
    return a.length == 0;
  }

  @Override
  public boolean isOne(long[] a) {
    return a.length == 1 && a[0] == 1;
  }

  @Override
  public boolean isOdd(long[] a) {
    return (word(a, 0) & 1) == 1;
  }

  @Override
  public int compare(long[] a, long[] b) {
    int order = a.length - b.length;
    for (int i = a.length - 1; i >= 0 && order == 0; i--) {
      order = Long.compareUnsigned(a[i], b[i]);
    }
    return order;
  }

  @Override
  public long[] add(long[] a, long[] b) {
    long[] sum = Arrays.copyOf(a, Math.max(a.length, b.length) + 1);
    addMultiple(sum, b, 1, 0, sum.length);
    return trim(sum);
  }

  @Override
  public long[] subtract(long[] a, long[] b) {
    long[] difference = a.clone();
    subtractMultiple(difference, b, 1, 0, a.length);
    return trim(difference);
  }

  @Override
  public long[] multiply(long[] a, long[] b) {
    long[] product = new long[a.length + b.length];
    for (int i = 0; i < a.length; i++) {
      addMultiple(product, b, a[i], i, b.length + 1);
    }
    return trim(product);
  }

  /** Adds factor · b to so many words of a, from {@code at} on, dropping the last carry. */
  private static void addMultiple(long[] a, long[] b, long factor, int at, int count) {
    long carry = 0;
    for (int i = 0; i < count; i++) {
      long low = word(b, i) * factor + carry;
      carry = high(word(b, i), factor) + below(low, carry);
      a[at + i] += low;
      carry += below(a[at + i], low);
    }
  }

  private static void subtractMultiple(long[] a, long[] b, long factor, int at, int count) {
    long borrow = 0;
    for (int i = 0; i < count; i++) {
      long low = word(b, i) * factor + borrow;
      borrow = high(word(b, i), factor) + below(low, borrow) + below(a[at + i], low);
      a[at + i] -= low;
    }
  }

  /**
   * Knuth's Algorithm D. Once the divisor's top bit is set, the two top words give each word of the
   * quotient or at most 2 more, and adding the divisor back corrects that.
   */
  @Override
  public Division<long[]> divide(long[] a, long[] b) {
    int n = b.length;
    int shift = Long.numberOfLeadingZeros(b[n - 1]);
    long[] divisor = shiftLeft(b, shift);
    long[] rest = Arrays.copyOf(shiftLeft(a, shift), a.length + 1);
    long[] quotient = new long[a.length - n + 1];
    for (int at = quotient.length - 1; at >= 0; at--) {
      quotient[at] = estimate(rest[at + n], rest[at + n - 1], divisor[n - 1]);
      subtractMultiple(rest, divisor, quotient[at], at, n + 1);
      while (rest[at + n] != 0) {
        addMultiple(rest, divisor, 1, at, n + 1);
        quotient[at]--;
      }
    }
    return new Division<>(trim(quotient), shiftRight(rest, shift));
  }

  /** Divides two words by one, bit by bit. A quotient that does not fit is cut to 2^64 − 1. */
  private static long estimate(long high, long low, long divisor) {
    if (below(high, divisor) == 0) {
      return -1;
    }
    long rest = high;
    long bits = low;
    for (int i = 0; i < 64; i++) {
      long overflow = rest >>> 63;
      rest = (rest << 1) | (bits >>> 63);
      long fits = overflow | (1 - below(rest, divisor));
      rest -= divisor & -fits;
      bits = (bits << 1) | fits;
    }
    return bits;
  }

  @Override
  public long[] shiftLeft(long[] a, int bits) {
    return window(a, -bits, a.length + bits / 64 + 1);
  }

  @Override
  public long[] shiftRight(long[] a, int bits) {
    return window(a, bits, Math.max(0, a.length - bits / 64));
  }

  /** Returns so many words of a, from a bit position on that may be negative. */
  private static long[] window(long[] a, int from, int count) {
    int at = Math.floorDiv(from, 64);
    int shift = Math.floorMod(from, 64);
    long[] words = new long[count];
    for (int i = 0; i < count; i++) {
      words[i] = (word(a, at + i) >>> shift) | (word(a, at + i + 1) << 1 << (63 - shift));
    }
    return trim(words);
  }

  private static long high(long x, long y) {
    return Math.multiplyHigh(x, y) + ((x >> 63) & y) + ((y >> 63) & x);
  }

  /** Returns 1 if x &lt; y without signs, and otherwise 0. */
  private static long below(long x, long y) {
    return ((~x & y) | (~(x ^ y) & (x - y))) >>> 63;
  }

  private static long word(long[] a, int i) {
    return i >= 0 && i < a.length ? a[i] : 0;
  }

  private static long[] trim(long[] a) {
    int used = a.length;
    while (used > 0 && a[used - 1] == 0) {
      used--;
    }
    return used < a.length ? Arrays.copyOf(a, used) : a;
  }
}
