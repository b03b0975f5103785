package dev.trefoil.cli.keys;

import dev.trefoil.cli.frame.CommandFailure;
import dev.trefoil.cli.frame.Terminal;
import dev.trefoil.crypto.Ecdsa;
import dev.trefoil.curve.EllipticCurve;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.SignatureException;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Optional;

/** Reads a signature as people keep one. The wrapping may vary; the signature inside is strict. */
final class SignatureFile {
  private static final int MAX_BYTES = 64 * 1024;

  private SignatureFile() {}

  /** Returns the signature in DER. A file that holds none for this curve is a failed check. */
  static byte[] read(Terminal terminal, Path path, EllipticCurve curve) throws IOException {
    byte[] bytes = terminal.read(path, MAX_BYTES);
    return toDer(bytes, curve)
        .or(() -> fromText(bytes).flatMap(decoded -> toDer(decoded, curve)))
        .orElseThrow(
            () ->
                CommandFailure.failed(
                    "BAD signature: "
                        + KeyCommand.nameOf(path)
                        + " holds no ECDSA signature for a "
                        + curve
                        + " key; it is damaged, for another key, or the wrong file"));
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
