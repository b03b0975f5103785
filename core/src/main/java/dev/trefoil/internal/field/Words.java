package dev.trefoil.internal.field;

import java.math.BigInteger;

/**
 * Numbers as little-endian arrays of 30-bit words, the form in which values pass between the parts
 * of the tuned engine. Two products of words and a carry fit in a {@code long}. Time depends only
 * on lengths, except where a {@code BigInteger} appears. A mask is 0 for false and −1 for true.
 */
public final class Words {
  /** The width of a word. */
  public static final int BITS = 30;

  /** The low {@link #BITS} bits. */
  public static final long MASK = (1L << BITS) - 1;

  private Words() {}

  /** Returns a public number in two's complement, cut to {@code count} words. */
  public static long[] ofVartime(BigInteger value, int count) {
    long[] words = new long[count];
    for (int i = 0; i < count; i++) {
      words[i] = value.shiftRight(BITS * i).longValue() & MASK;
    }
    return words;
  }

  /** Returns the key under which generated code for these public numbers is found. */
  public static String keyVartime(BigInteger... numbers) {
    StringBuilder key = new StringBuilder();
    for (BigInteger number : numbers) {
      key.append(key.isEmpty() ? "" : " ").append(number.toString(16));
    }
    return key.toString();
  }

  /** Returns the unsigned value as a {@code BigInteger}. */
  public static BigInteger toBigIntegerVartime(long[] words) {
    return new BigInteger(1, toBytes(words, (words.length * BITS + 7) / 8));
  }

  /** Reads {@code length} big-endian bytes, dropping what does not fit in {@code count} words. */
  public static long[] fromBytes(byte[] bytes, int offset, int length, int count) {
    long[] words = new long[count];
    int next = offset + length;
    long buffer = 0;
    int held = 0;
    for (int i = 0; i < count; i++) {
      for (; held < BITS && next > offset; held += 8) {
        buffer |= (bytes[--next] & 0xFFL) << held;
      }
      words[i] = buffer & MASK;
      buffer >>>= BITS;
      held -= BITS;
    }
    return words;
  }

  /** Returns the low {@code length} bytes, big-endian. */
  public static byte[] toBytes(long[] words, int length) {
    byte[] bytes = new byte[length];
    int next = 0;
    long buffer = 0;
    int held = 0;
    for (int i = length - 1; i >= 0; i--) {
      if (held < 8 && next < words.length) {
        buffer |= words[next++] << held;
        held += BITS;
      }
      bytes[i] = (byte) buffer;
      buffer >>>= 8;
      held -= 8;
    }
    return bytes;
  }

  /** Turns little-endian bytes into big-endian ones, or back. */
  public static byte[] reversed(byte[] bytes) {
    byte[] reversed = new byte[bytes.length];
    for (int i = 0; i < bytes.length; i++) {
      reversed[i] = bytes[bytes.length - 1 - i];
    }
    return reversed;
  }

  /** Returns up to 30 bits from a public position on. Bits past the end are 0. */
  public static int bits(long[] words, int position, int count) {
    int index = position / BITS;
    long low = index < words.length ? words[index] : 0;
    long high = index + 1 < words.length ? words[index + 1] : 0;
    return (int) (((low | high << BITS) >>> (position % BITS)) & ((1L << count) - 1));
  }

  /** Returns the mask of "the value is 0". */
  public static long isZero(long[] words) {
    long any = 0;
    for (long word : words) {
      any |= word;
    }
    return (any - 1) >> 63;
  }

  /** Returns the mask of a &lt; b, for equal lengths. */
  public static long isLess(long[] a, long[] b) {
    long borrow = 0;
    for (int i = 0; i < a.length; i++) {
      borrow = (a[i] - b[i] + borrow) >> 63;
    }
    return borrow;
  }

  /** Copies {@code from} into {@code to} if the mask is set. It works on limbs of any width. */
  public static void copyIf(long[] to, long[] from, long mask) {
    for (int i = 0; i < to.length; i++) {
      to[i] ^= (to[i] ^ from[i]) & mask;
    }
  }

  /** Sets r += factor · a modulo 2^(30 · r.length), for |factor| ≤ 2^30, and returns the carry. */
  public static long addMultiple(long[] r, long[] a, long factor) {
    long carry = 0;
    for (int i = 0; i < r.length; i++) {
      carry += r[i] + factor * a[i];
      r[i] = carry & MASK;
      carry >>= BITS;
    }
    return carry;
  }

  /** Sets r += a · b modulo 2^(30 · r.length). */
  public static void addProduct(long[] r, long[] a, long[] b) {
    for (int i = 0; i < Math.min(a.length, r.length); i++) {
      int end = Math.min(i + b.length, r.length);
      long carry = 0;
      for (int j = i; j < end; j++) {
        carry += r[j] + a[i] * b[j - i];
        r[j] = carry & MASK;
        carry >>= BITS;
      }
      for (int j = end; j < r.length; j++) {
        carry += r[j];
        r[j] = carry & MASK;
        carry >>= BITS;
      }
    }
  }
}
