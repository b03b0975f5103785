package dev.trefoil.support;

import dev.trefoil.crypto.Ecdsa;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.support.figures.Figures;
import java.nio.charset.StandardCharsets;
import java.security.SignatureException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads a signature as people keep one. The wrapping may vary; the signature inside is strict. */
public final class SignatureFile {
  /** The largest file that is worth reading. */
  public static final int MAX_BYTES = 64 * 1024;

  static final String ENVELOPE =
      "found a JSON Web Signature or a like envelope, which signs more than the file; check it with"
          + " the tool that made it";

  private static final List<Map.Entry<String, String>> OTHER_TOOLS =
      List.of(
          Map.entry("BEGIN SSH SIGNATURE", "found OpenSSH's signature; use 'ssh-keygen -Y verify'"),
          Map.entry("BEGIN PGP", "found OpenPGP data; use 'gpg --verify'"),
          Map.entry("BEGIN (CMS|PKCS7)", "found a CMS signature; use 'openssl cms -verify'"),
          Map.entry("\\Auntrusted comment:", "found a file of minisign or signify; use that tool"),
          Map.entry("\\AeyJ[\\w-]++\\.", ENVELOPE),
          Map.entry(
              "BEGIN [A-Z ]{0,40}(KEY|CERTIFICATE)|\\A(ssh-|ecdsa-|age1)",
              "found a key or a certificate; check the order of the files"));

  /** The widths of other curves' numbers, and of RSA's signatures. */
  private static final Set<Integer> FIXED_WIDTHS = Set.of(48, 56, 64, 96, 128, 132);

  private static final Set<Integer> RSA_WIDTHS = Set.of(256, 384, 512);

  private static final int ED25519_BYTES = 64;

  private SignatureFile() {}

  /**
   * Returns a signature in DER. The file holds it as DER or at a fixed width, perhaps with a
   * recovery id after it; in binary, hex or base64; bare or in JSON.
   *
   * @throws SignatureException with what was found instead of a signature for this curve
   */
  public static byte[] parse(byte[] file, EllipticCurve curve) throws SignatureException {
    return parse(file, KeyCurve.of(curve));
  }

  /**
   * Returns the 64 bytes of an Ed25519 signature, from the same wrappings.
   *
   * @throws SignatureException with what was found instead
   */
  public static byte[] parseEd25519(byte[] file) throws SignatureException {
    return parse(file, KeyCurve.ED25519);
  }

  private static byte[] parse(byte[] file, KeyCurve curve) throws SignatureException {
    SignatureException asBinary;
    try {
      return bare(file, curve);
    } catch (SignatureException e) {
      asBinary = e;
    }
    // Without its zero bytes and marks, ASCII text is the same in every Unicode encoding.
    String text =
        new String(file, StandardCharsets.ISO_8859_1).replaceAll("[\\x00\\x80-\\xff]", "").strip();
    boolean isText = text.chars().allMatch(c -> c >= ' ' || Character.isWhitespace(c));
    if (!isText || text.isEmpty()) {
      throw asBinary;
    }
    return bare(
        fromText(text, curve.ec().isPresent() ? curve.ec().get().fieldBytes() : ED25519_BYTES / 2),
        curve);
  }

  private static byte[] bare(byte[] bytes, KeyCurve curve) throws SignatureException {
    if (curve.ec().isPresent()) {
      return toDer(bytes, curve.ec().get());
    }
    if (bytes.length != ED25519_BYTES) {
      throw new SignatureException(
          looksLikeDer(bytes)
              ? "found DER, as ECDSA writes it; use the signer's key"
              : "found "
                  + Figures.count(bytes.length, "byte")
                  + " instead of 64; is it the right file?");
    }
    return bytes;
  }

  /** DER starts with a SEQUENCE, whose first member is here an INTEGER. */
  private static boolean looksLikeDer(byte[] bytes) {
    return bytes.length > 3 && bytes[0] == 0x30 && (bytes[2] == 2 || bytes[3] == 2);
  }

  private static byte[] fromText(String text, int width) throws SignatureException {
    Optional<String> json = ByteTexts.asJson(text);
    String value = json.isPresent() ? JsonSignature.find(json.get(), width) : text;
    for (Map.Entry<String, String> other : OTHER_TOOLS) {
      if (Pattern.compile(other.getKey()).matcher(value).find()) {
        throw new SignatureException(other.getValue());
      }
    }
    return ByteTexts.decode(
            value
                .replaceAll("(?m)^(?:#|-----).*+", "")
                .replaceFirst("\\A\\s*+[\\w-]++\\(.{0,4096}\\)= ", "") // 'openssl dgst -hex'
                .replaceFirst("\\A[\\s\"]*+vault:v\\d++:", ""))
        .orElseThrow(
            () ->
                new SignatureException(
                    "found text that is not hex or base64; is it the right file?"));
  }

  private static byte[] toDer(byte[] bytes, EllipticCurve curve) throws SignatureException {
    try {
      return Ecdsa.toDer(curve, Ecdsa.toFixedWidth(curve, bytes));
    } catch (SignatureException notDer) {
      int length = 2 * ((curve.order().bitLength() + 7) / 8);
      if (bytes.length == length || (bytes.length == length + 1 && isRecoveryId(bytes[length]))) {
        return Ecdsa.toDer(curve, Arrays.copyOf(bytes, length));
      }
      throw new SignatureException(explain(bytes, length, notDer), notDer);
    }
  }

  private static boolean isRecoveryId(byte last) {
    return (last >= 0 && last <= 3) || last == 27 || last == 28;
  }

  private static String explain(byte[] bytes, int length, SignatureException notDer) {
    if (looksLikeDer(bytes) || bytes.length == 0) {
      return Failures.explain(notDer).replaceFirst("^this is not [^:]*: ", "");
    }
    String found = "found " + Figures.count(bytes.length, "byte");
    if (bytes.length == 65 && bytes[0] >= 27 && bytes[0] <= 42) {
      return "found what may be Bitcoin's signature of a message; check it in a wallet";
    }
    if (FIXED_WIDTHS.contains(bytes.length)) {
      return ("%s, which may be r and s on another curve; on this one they have %d, so use the"
              + " signer's key")
          .formatted(found, length);
    }
    return RSA_WIDTHS.contains(bytes.length)
        ? found + ", which may be an RSA signature; use 'openssl dgst -verify' with its key"
        : found + ", neither DER nor r and s side by side; is it the right file?";
  }
}
