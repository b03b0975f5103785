package dev.trefoil.internal.encoding;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.io.Bytes;
import java.nio.ByteBuffer;
import java.security.InvalidKeyException;
import java.util.Arrays;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/**
 * OpenSSH's ECDSA and Ed25519 keys: RFC 5656, section 3.1, RFC 8709, and the file PROTOCOL.key of
 * OpenSSH. They are read into the standard DER, which is not yet validated.
 */
public final class OpenSsh {
  /** The type of an Ed25519 key. */
  public static final String ED25519 = "ssh-ed25519";

  private static final String MAGIC = "openssh-key-v1\0";

  private final ByteBuffer in;

  private OpenSsh(byte[] bytes) {
    in = ByteBuffer.wrap(bytes);
  }

  /** Returns the bytes that a line holds in base64, for an Ed25519 key. */
  public static byte[] blob(byte[] ed25519) {
    return Bytes.concat(field(ED25519), field(ed25519));
  }

  /** Returns an Ed25519 key's line. */
  public static String line(byte[] ed25519) {
    return ED25519 + " " + Base64.getEncoder().encodeToString(blob(ed25519));
  }

  /** Returns the line of an uncompressed point, or null if OpenSSH lacks its curve. */
  public static @Nullable String line(EllipticCurve curve, byte[] point) {
    if (!curve.name().matches("P-(256|384|521)")) {
      return null;
    }
    String name = curve.name().replace("P-", "nistp");
    byte[] blob = Bytes.concat(field("ecdsa-sha2-" + name), field(name), field(point));
    return "ecdsa-sha2-" + name + " " + Base64.getEncoder().encodeToString(blob);
  }

  private static byte[] field(String text) {
    return field(text.getBytes(US_ASCII));
  }

  private static byte[] field(byte[] bytes) {
    return ByteBuffer.allocate(4 + bytes.length).putInt(bytes.length).put(bytes).array();
  }

  /** Converts what a line holds in base64. */
  public static byte[] toX509(byte[] blob) throws DerException, InvalidKeyException {
    OpenSsh key = new OpenSsh(blob);
    String type = key.text();
    return type.equals(ED25519)
        ? Rfc8410.ED25519.toX509(key.lastPoint())
        : key.ecdsa(type).encode();
  }

  /** Converts a secret key's file. The result has the public key that the file claims. */
  public static byte[] toPkcs8(byte[] file) throws DerException, InvalidKeyException {
    OpenSsh outer = new OpenSsh(file);
    if (!new String(outer.bytes(MAGIC.length()), US_ASCII).equals(MAGIC)) {
      throw new DerException("it lacks OpenSSH's header");
    }
    boolean encrypted = !outer.text().equals("none");
    outer.string(); // the key derivation
    outer.string(); // its options
    outer.bytes(4); // the number of keys, always 1
    OpenSsh shown = new OpenSsh(outer.string());
    String type = shown.text();
    if (type.equals(ED25519)) {
      if (encrypted) {
        throw OtherAlgorithmException.saying(UnreadableKeys.SSH_ED25519_ENCRYPTED);
      }
      return outer.secretPart().ed25519Secret(shown.lastPoint());
    }
    PublicKeyInfo point = shown.ecdsa(type);
    if (encrypted) {
      throw new InvalidKeyException(UnreadableKeys.SSH_ENCRYPTED);
    }
    OpenSsh inner = outer.secretPart();
    inner.ecdsa(inner.text());
    SecretKeyInfo info = SecretKeyInfo.ofNumber(point.curve(), inner.string(), point.point());
    byte[] pkcs8 = info.toPkcs8();
    Bytes.wipe(info.secret());
    return pkcs8;
  }

  private OpenSsh secretPart() throws DerException {
    OpenSsh inner = new OpenSsh(string());
    inner.bytes(8); // two check words
    return inner;
  }

  /** The secret is the seed, and then the public key for a third time. */
  private byte[] ed25519Secret(byte[] point) throws DerException {
    if (!text().equals(ED25519)
        || !Arrays.equals(string(), point)
        || length() != 2 * Rfc8410.BYTES) {
      throw new DerException("its secret part is not that of its public part");
    }
    byte[] seed = bytes(Rfc8410.BYTES);
    try {
      if (!Arrays.equals(bytes(Rfc8410.BYTES), point)) {
        throw new DerException("it has two different public keys");
      }
      return Rfc8410.ED25519.toPkcs8(seed, point);
    } finally {
      Bytes.wipe(seed);
    }
  }

  /** This base64 has no padding, so whatever was run together with it shows only here. */
  private byte[] lastPoint() throws DerException {
    byte[] point = string();
    if (point.length != Rfc8410.BYTES || in.hasRemaining()) {
      throw new DerException("it has the wrong length for Ed25519");
    }
    return point;
  }

  private PublicKeyInfo ecdsa(String type) throws DerException, InvalidKeyException {
    String curve =
        switch (type) {
          case "ecdsa-sha2-nistp256" -> "P-256";
          case "ecdsa-sha2-nistp384" -> "P-384";
          case "ecdsa-sha2-nistp521" -> "P-521";
          default -> throw OtherAlgorithmException.saying(UnreadableKeys.ofSshType(type));
        };
    string(); // the curve once more
    return new PublicKeyInfo(EllipticCurve.named(curve), string());
  }

  private String text() throws DerException {
    return new String(string(), US_ASCII);
  }

  private byte[] string() throws DerException {
    return bytes(length());
  }

  private int length() throws DerException {
    return ByteBuffer.wrap(bytes(4)).getInt();
  }

  private byte[] bytes(int count) throws DerException {
    if (count < 0 || count > in.remaining()) {
      throw new DerException("the data ends too early");
    }
    byte[] bytes = new byte[count];
    in.get(bytes);
    return bytes;
  }
}
