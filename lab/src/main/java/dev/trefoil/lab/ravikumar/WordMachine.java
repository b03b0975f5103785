package dev.trefoil.lab.ravikumar;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A processor with words of 8 to 64 bits, which works on polynomials over GF(2) and counts as it
 * goes. Each XOR, AND, OR, shift, table look-up or carry-less product of words is one operation;
 * loads, stores and loop control are free. A polynomial is an array with one word in each {@code
 * long}, lowest first. The count is not thread-safe.
 */
public final class WordMachine {
  private static final int[] SPREAD =
      IntStream.range(0, 256).map(i -> Integer.parseInt(Integer.toBinaryString(i), 4)).toArray();

  private final int bits;
  private final int log;
  private final long mask;
  private final boolean carryless;
  private long operations;

  /** Makes a machine with or without an instruction for the carry-less product of two words. */
  public WordMachine(int bits, boolean carryless) {
    if (bits < 8 || bits > 64 || Integer.bitCount(bits) != 1) {
      throw new IllegalArgumentException("a word has 8, 16, 32 or 64 bits, not " + bits);
    }
    this.bits = bits;
    this.carryless = carryless;
    log = Integer.numberOfTrailingZeros(bits);
    mask = -1L >>> (64 - bits);
  }

  /** Returns the size of a word. */
  public int bits() {
    return bits;
  }

  /** Tells whether there is a carry-less multiply. */
  public boolean hasCarryless() {
    return carryless;
  }

  /** Returns how many operations have run. */
  public long operations() {
    return operations;
  }

  /** Returns how many words hold so many bits. */
  int words(int count) {
    return (count + bits - 1) >> log;
  }

  long[] load(BigInteger value, int words) {
    long[] a = new long[words];
    Arrays.setAll(a, i -> value.shiftRight(i * bits).longValue() & mask);
    return a;
  }

  BigInteger store(long[] a) {
    BigInteger value = ZERO;
    for (int i = a.length - 1; i >= 0; i--) {
      value = value.shiftLeft(bits).or(new BigInteger(Long.toUnsignedString(a[i], 16), 16));
    }
    return value;
  }

  /** Returns a few bits of one word: a shift and a mask. */
  int digit(long[] a, int position, int width) {
    operations += 2;
    return (int) (a[position >> log] >>> (position & (bits - 1))) & ((1 << width) - 1);
  }

  /** Returns the degree, which is at most {@code bound}, or −1 for 0, by testing bit after bit. */
  int degree(long[] a, int bound) {
    int degree = bound;
    while (degree >= 0 && digit(a, degree, 1) == 0) {
      degree--;
    }
    return degree;
  }

  /** Adds the first words of a polynomial, times x^shift. Shifting by whole words is free. */
  void addShifted(long[] to, long[] from, int words, int shift) {
    int at = shift >> log;
    int part = shift & (bits - 1);
    if (part == 0) {
      for (int i = 0; i < words; i++) {
        to[at + i] ^= from[i];
      }
      operations += words;
      return;
    }
    long spill = 0;
    for (int i = 0; i < words; i++) {
      to[at + i] ^= ((from[i] << part) & mask) | spill;
      spill = from[i] >>> (bits - part);
    }
    if (spill != 0) {
      to[at + words] ^= spill;
    }
    operations += 4L * words;
  }

  /** Multiplies by x^shift in place, for a shift of less than a word. */
  void shiftLeft(long[] a, int shift) {
    for (int i = a.length - 1; i > 0; i--) {
      a[i] = ((a[i] << shift) & mask) | (a[i - 1] >>> (bits - shift));
    }
    a[0] = (a[0] << shift) & mask;
    operations += 3L * a.length - 2;
  }

  /** Adds the carry-less product of two words to words {@code at} and {@code at} + 1. */
  void addProduct(long[] to, int at, long x, long y) {
    for (long rest = x; rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      to[at] ^= (y << i) & mask;
      to[at + 1] ^= y >>> 1 >>> (bits - 1 - i);
    }
    operations += 3;
  }

  /**
   * Returns the square, which has a's bits with zeros between them. That takes one carry-less
   * product a word, or else a table look-up for each byte (each half of an 8-bit word).
   */
  long[] spread(long[] a) {
    long[] square = new long[2 * a.length];
    int half = bits / 2;
    int piece = Math.min(8, half);
    for (int i = 0; i < square.length; i++) {
      long source = a[i / 2] >>> (i % 2 * half);
      for (int at = 0; at < half; at += piece) {
        square[i] |= (long) SPREAD[(int) (source >>> at) & ((1 << piece) - 1)] << (2 * at);
      }
    }
    int perHalf = piece == half ? 2 : 5 * (half / piece) - 3;
    operations += carryless ? a.length : (long) perHalf * square.length;
    return square;
  }

  /** Reduces in place modulo x^m + the given lower powers, folding in a word at a time. */
  void reduce(long[] a, int m, int[] lowerPowers) {
    long[] high = new long[1];
    for (int i = a.length - 1; i >= m >> log; i--) {
      int kept = Math.max(0, m - i * bits);
      while (a[i] >>> kept != 0) {
        high[0] = a[i] >>> kept;
        a[i] ^= high[0] << kept;
        operations += kept == 0 ? 0 : 2;
        for (int power : lowerPowers) {
          addShifted(a, high, 1, i * bits + kept - m + power);
        }
      }
    }
  }
}
