package dev.trefoil.support;

import dev.trefoil.internal.io.Bytes;
import java.math.BigInteger;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Optional;

/** Keys and signatures that were written as text. */
final class ByteTexts {
  private ByteTexts() {}

  /**
   * Reads hex, with or without 0x and colons, or either kind of base64. Skips spaces and quotes.
   */
  static Optional<byte[]> decode(String written) {
    String text = written.replaceAll("[\\s\"']", "");
    String hex = text.replaceFirst("\\A0[xX]", "").replace(":", "");
    try {
      return Optional.of(
          hex.chars().allMatch(HexFormat::isHexDigit)
              ? HexFormat.of().parseHex(hex)
              : Base64.getDecoder().decode(text.replace('-', '+').replace('_', '/')));
    } catch (IllegalArgumentException neither) {
      return Optional.empty();
    }
  }

  /** Returns a number at a width: writers drop its leading zeros, or add one for a sign. */
  static Optional<byte[]> atWidth(byte[] number, int width) {
    BigInteger value = new BigInteger(1, number);
    return Bytes.fits(value, width)
        ? Optional.of(Bytes.fixedWidth(value, width))
        : Optional.empty();
  }

  /** Returns a text without comment lines and Markdown's fences, if it then starts as JSON does. */
  static Optional<String> asJson(String text) {
    String bare = text.replaceAll("(?m)^[ \\t]*+(?:```|#|//).*+", "").strip();
    return bare.startsWith("{") || bare.startsWith("[") ? Optional.of(bare) : Optional.empty();
  }
}
