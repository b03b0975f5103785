package dev.trefoil.support;

import java.math.BigInteger;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads numbers as people type them. Each refusal names the field and the way out. */
public final class TypedNumbers {
  /** The longest scalar, about twice the order of the largest named curve. */
  public static final int MAX_SCALAR_BITS = 1024;

  private static final int MAX_LENGTH = 2000;
  private static final Pattern NUMBER = Pattern.compile("([+-]?)(?:0[xX](\\p{XDigit}+)|([0-9]+))");

  private TypedNumbers() {}

  /** Reads a decimal or 0x hexadecimal integer of at most {@link #MAX_SCALAR_BITS} bits. */
  public static BigInteger integer(String name, String text) {
    String plain = text.replaceAll("[\\h\\v_]", "").replace('−', '-');
    if (plain.length() <= MAX_LENGTH) {
      Matcher number = NUMBER.matcher(plain);
      if (!number.matches()) {
        throw new IllegalArgumentException(name + " must be a whole number, such as 23 or 0x17.");
      }
      boolean hex = number.group(2) != null;
      BigInteger value = new BigInteger(number.group(1) + number.group(hex ? 2 : 3), hex ? 16 : 10);
      if (value.abs().bitLength() <= MAX_SCALAR_BITS) {
        return value;
      }
    }
    throw new IllegalArgumentException(name + " is longer than the limit of 1,024 bits.");
  }

  /** Reads an integer within bounds, which are both allowed. */
  public static int integer(String name, String text, int least, int most) {
    BigInteger value = integer(name, text);
    if (value.bitLength() >= Integer.SIZE || value.intValue() < least || value.intValue() > most) {
      throw new IllegalArgumentException(
          String.format(Locale.ROOT, "%s must be from %,d to %,d.", name, least, most));
    }
    return value.intValue();
  }
}
