package dev.trefoil.internal.field;

/**
 * Signed digits of a number K, lowest first. K is given as {@link Words} in two's complement, with
 * at least a word to spare above its digits.
 */
public final class Digits {
  private Digits() {}

  /**
   * Writes an odd K with |K| &lt; 2^L, L = width · count, in odd digits below 2^width. Since no
   * digit is 0, every step of a multiplication is the same addition.
   *
   * <p>T = (K + 2^L − 1)/2 lies from 0 to 2^L − 1, and K = 2T − (2^L − 1). So each window t of T
   * gives the digit 2t − (2^width − 1). T is K shifted right by one, with bit L − 1 flipped.
   */
  public static int[] odd(long[] k, int width, int count) {
    int[] digits = new int[count];
    for (int i = 0; i < count; i++) {
      int flip = i == count - 1 ? 1 << (width - 1) : 0;
      digits[i] = 2 * (Words.bits(k, 1 + i * width, width) ^ flip) - ((1 << width) - 1);
    }
    return digits;
  }

  /**
   * Writes a public K with |K| &lt; 2^bits in the non-adjacent form with windows: one digit for
   * each bit and one more, mostly 0, otherwise odd and below 2^(width − 1).
   */
  public static short[] sparseVartime(long[] k, int width, int bits) {
    boolean negative = k[k.length - 1] >> (Words.BITS - 1) != 0;
    long[] magnitude = new long[k.length];
    Words.addMultiple(magnitude, k, negative ? -1 : 1);
    short[] digits = new short[bits + 1];
    int carry = 0;
    for (int i = 0; i <= bits; ) {
      int ahead = Words.bits(magnitude, i, Words.BITS) + carry;
      int zeros = Integer.numberOfTrailingZeros(ahead | 1 << (Words.BITS - width));
      i += zeros;
      ahead >>= zeros;
      if ((ahead & 1) != 0) {
        int window = ahead & ((1 << width) - 1);
        carry = window >> (width - 1);
        window -= carry << width;
        digits[i] = (short) (negative ? -window : window);
        i += width;
      }
    }
    return digits;
  }
}
