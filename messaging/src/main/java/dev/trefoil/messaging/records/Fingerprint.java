package dev.trefoil.messaging.records;

import java.util.Locale;
import java.util.regex.Pattern;

/** SHA-256 of a public identity, which covers both of its keys, in 64 hexadecimal digits. */
public record Fingerprint(String hex) {
  /** The length in bytes. */
  public static final int BYTES = 32;

  private static final Pattern DIGITS = Pattern.compile("[0-9a-f]{64}");

  /** Requires exactly 64 lower-case digits. */
  public Fingerprint {
    if (!DIGITS.matcher(hex).matches()) {
      throw new IllegalArgumentException("a fingerprint has 64 hexadecimal digits; give them all");
    }
  }

  /** Reads a fingerprint as people copy it: in either case, with spaces or colons. */
  public static Fingerprint parse(String text) {
    return new Fingerprint(text.replaceAll("[\\s:]", "").toLowerCase(Locale.ROOT));
  }

  /** Returns the first digits, to label a row. They are too few to compare identities by. */
  public String brief() {
    return hex.substring(0, 12);
  }

  /** Returns every digit, in groups of four, for people to compare. */
  public String grouped() {
    return hex.replaceAll("(.{4})(?!$)", "$1 ");
  }

  @Override
  public String toString() {
    return hex;
  }
}
