package dev.trefoil.cli.frame;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine.ITypeConverter;

/** Reads an integer argument in decimal, or hexadecimal after 0x: {@code converter = ...}. */
public final class WholeNumber implements ITypeConverter<BigInteger> {
  private static final int MAX_DIGITS = 2_500;

  @Override
  public BigInteger convert(String text) {
    return parse(text);
  }

  /** Reads one number. Spaces, line breaks and underscores between its digits are skipped. */
  public static BigInteger parse(String text) {
    String digits = text.replaceAll("[\\s_]", "");
    if (digits.length() > MAX_DIGITS) {
      throw new IllegalArgumentException("a number may have at most " + MAX_DIGITS + " digits");
    }
    if (digits.matches("[+-]?[0-9]+")) {
      return new BigInteger(digits);
    }
    if (digits.matches("[+-]?0[xX]\\p{XDigit}+")) {
      return new BigInteger(digits.replaceFirst("0[xX]", ""), 16);
    }
    throw new IllegalArgumentException("'" + text + "' is not an integer; write, say, 255 or 0xff");
  }

  /** Reads as many numbers, separated by commas, as a form such as "X,Y" has parts. */
  public static List<BigInteger> list(String text, String form) {
    String[] parts = text.replaceAll("[()]", "").split(",", -1);
    if (parts.length != form.split(",", -1).length) {
      throw new IllegalArgumentException("expected " + form + ", not '" + text + "'");
    }
    return Arrays.stream(parts).map(WholeNumber::parse).toList();
  }
}
