package dev.trefoil.support;

import dev.trefoil.crypto.Ecdsa;
import dev.trefoil.curve.EllipticCurve;
import java.nio.charset.StandardCharsets;
import java.security.SignatureException;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Optional;

/** Reads a signature as people keep one. The wrapping may vary; the signature inside is strict. */
public final class SignatureFile {
  /** The largest file that is worth reading. */
  public static final int MAX_BYTES = 64 * 1024;

  private SignatureFile() {}

  /**
   * Returns a signature in DER, if the file holds one for this curve: DER or fixed-width, as
   * binary, hex or base64.
   */
  public static Optional<byte[]> parse(byte[] file, EllipticCurve curve) {
    return toDer(file, curve).or(() -> fromText(file).flatMap(decoded -> toDer(decoded, curve)));
  }

  private static Optional<byte[]> toDer(byte[] bytes, EllipticCurve curve) {
    try {
      return Optional.of(Ecdsa.toDer(curve, Ecdsa.toFixedWidth(curve, bytes)));
    } catch (SignatureException notDer) {
      try {
        return Optional.of(Ecdsa.toDer(curve, bytes));
      } catch (SignatureException norFixedWidth) {
        return Optional.empty();
      }
    }
  }

  private static Optional<byte[]> fromText(byte[] bytes) {
    // Without its zero bytes and marks, ASCII text is the same in every Unicode encoding.
    String text =
        new String(bytes, StandardCharsets.ISO_8859_1)
            .replaceAll("[\\x00\\x80-\\xff]", "")
            .replaceAll("(?m)^(?:#|-----).*+", "")
            .replaceFirst("\\A\\s*+[\\w-]++\\(.{0,4096}\\)= ", "") // 'openssl dgst -hex'
            .replaceAll("[\\s\"':]", "");
    String hex = text.startsWith("0x") ? text.substring(2) : text;
    try {
      return Optional.of(
          hex.chars().allMatch(HexFormat::isHexDigit)
              ? HexFormat.of().parseHex(hex)
              : Base64.getDecoder().decode(text.replace('-', '+').replace('_', '/')));
    } catch (IllegalArgumentException neither) {
      return Optional.empty();
    }
  }
}
