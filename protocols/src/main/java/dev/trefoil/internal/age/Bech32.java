package dev.trefoil.internal.age;

import dev.trefoil.internal.io.Bytes;
import java.security.InvalidKeyException;

/**
 * Bech32 (BIP 173) without its limit on length. The data may be a secret key, so no branch or index
 * depends on it.
 */
public final class Bech32 {
  private static final String ALPHABET = "qpzry9x8gf2tvdw0s3jn54khce6mua7l";
  private static final int[] GENERATOR = {
    0x3b6a57b2, 0x26508e6d, 0x1ea119fa, 0x3d4233dd, 0x2a1462b3
  };
  private static final int CHECKSUM_SYMBOLS = 6;
  private static final int CASE_BIT = 0x20;

  private Bech32() {}

  /** Returns the prefix, a "1", the data and a checksum, all in the case of the prefix. */
  public static String encode(String prefix, byte[] data) {
    int count = (8 * data.length + 4) / 5;
    byte[] symbols = regroup(data, data.length, 8, 5, count + CHECKSUM_SYMBOLS);
    int checksum = checksum(prefix, symbols) ^ 1;
    for (int i = 0; i < CHECKSUM_SYMBOLS; i++) {
      symbols[count + i] = (byte) ((checksum >> (5 * (CHECKSUM_SYMBOLS - 1 - i))) & 31);
    }
    StringBuilder text = new StringBuilder(prefix).append('1');
    int upper = within(prefix.charAt(0), 'A', 'Z');
    for (byte symbol : symbols) {
      int c = 0;
      for (int i = 0; i < ALPHABET.length(); i++) {
        c |= ALPHABET.charAt(i) & within(symbol, i, i);
      }
      text.append((char) (c ^ (CASE_BIT & upper & within(c, 'a', 'z'))));
    }
    Bytes.wipe(symbols);
    return text.toString();
  }

  /** Tells whether the text has exactly this prefix, in either case. */
  public static boolean hasPrefix(String text, String prefix) {
    return text.regionMatches(true, 0, prefix, 0, prefix.length())
        && text.lastIndexOf('1') == prefix.length();
  }

  /** Returns the data of a text that {@link #hasPrefix}. No refusal quotes the text. */
  public static byte[] decode(String text, String prefix) throws InvalidKeyException {
    int lowers = 0;
    int uppers = 0;
    for (int i = 0; i < text.length(); i++) {
      lowers |= within(text.charAt(i), 'a', 'z');
      uppers |= within(text.charAt(i), 'A', 'Z');
    }
    int known = -1;
    byte[] symbols = new byte[text.length() - prefix.length() - 1];
    for (int at = 0; at < symbols.length; at++) {
      int c = lower(text.charAt(prefix.length() + 1 + at));
      int found = 0;
      for (int i = 0; i < ALPHABET.length(); i++) {
        int match = within(c, ALPHABET.charAt(i), ALPHABET.charAt(i));
        symbols[at] = (byte) (symbols[at] | (i & match));
        found |= match;
      }
      known &= found;
    }
    try {
      if ((lowers & uppers) != 0) {
        throw new InvalidKeyException("the key mixes upper and lower case; copy it again exactly");
      }
      int count = symbols.length - CHECKSUM_SYMBOLS;
      int spareBits = 5 * count % 8;
      if (known == 0
          || count < 1
          || checksum(prefix, symbols) != 1
          || spareBits > 4
          || (symbols[count - 1] & ((1 << spareBits) - 1)) != 0) {
        throw mistyped();
      }
      return regroup(symbols, count, 5, 8, 5 * count / 8);
    } finally {
      Bytes.wipe(symbols);
    }
  }

  /** Refuses a key whose text cannot be right. */
  public static InvalidKeyException mistyped() {
    return new InvalidKeyException("the key is mistyped or cut short; copy it again, whole");
  }

  /** Repacks the first values from one width in bits to another, padding with zeros. */
  private static byte[] regroup(byte[] values, int count, int from, int to, int length) {
    byte[] out = new byte[length];
    for (int bit = 0; bit < Math.min(count * from, length * to); bit++) {
      int value = (values[bit / from] >> (from - 1 - bit % from)) & 1;
      out[bit / to] = (byte) (out[bit / to] | (value << (to - 1 - bit % to)));
    }
    return out;
  }

  private static int checksum(String prefix, byte[] symbols) {
    int sum = 1;
    for (int i = 0; i < prefix.length(); i++) {
      sum = step(sum, lower(prefix.charAt(i)) >> 5);
    }
    sum = step(sum, 0);
    for (int i = 0; i < prefix.length(); i++) {
      sum = step(sum, lower(prefix.charAt(i)) & 31);
    }
    for (byte symbol : symbols) {
      sum = step(sum, symbol);
    }
    return sum;
  }

  private static int step(int sum, int symbol) {
    int next = ((sum & 0x1ffffff) << 5) ^ symbol;
    for (int i = 0; i < GENERATOR.length; i++) {
      next ^= GENERATOR[i] & -((sum >> (25 + i)) & 1);
    }
    return next;
  }

  private static int lower(int c) {
    return c | (CASE_BIT & within(c, 'A', 'Z'));
  }

  /** Returns all ones if low ≤ value ≤ high, and otherwise zero. */
  private static int within(int value, int low, int high) {
    return ~((value - low) | (high - value)) >> 31;
  }
}
