package dev.trefoil.keyfile;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.encoding.DerException;
import dev.trefoil.internal.encoding.OtherAlgorithmException;
import dev.trefoil.internal.encoding.PublicKeyInfo;
import dev.trefoil.internal.encoding.SecretKeyInfo;
import dev.trefoil.internal.encoding.UnreadableKeys;
import java.nio.ByteBuffer;
import java.security.InvalidKeyException;

/** OpenSSH's ECDSA keys: RFC 5656, section 3.1, and the file PROTOCOL.key of OpenSSH. */
final class OpenSsh {
  private static final String MAGIC = "openssh-key-v1\0";

  private final ByteBuffer in;

  private OpenSsh(byte[] bytes) {
    in = ByteBuffer.wrap(bytes);
  }

  static PublicKeyInfo publicKey(byte[] blob) throws DerException, InvalidKeyException {
    return new OpenSsh(blob).publicPart();
  }

  static SecretKeyInfo secretKey(byte[] file) throws DerException, InvalidKeyException {
    OpenSsh outer = new OpenSsh(file);
    if (!new String(outer.bytes(MAGIC.length()), US_ASCII).equals(MAGIC)) {
      throw new DerException("it lacks OpenSSH's header");
    }
    boolean encrypted = !outer.text().equals("none");
    outer.string(); // the key derivation
    outer.string(); // its options
    outer.bytes(4); // the number of keys, always 1
    PublicKeyInfo publicPart = publicKey(outer.string());
    if (encrypted) {
      throw new InvalidKeyException(UnreadableKeys.SSH_ENCRYPTED);
    }
    OpenSsh inner = new OpenSsh(outer.string());
    inner.bytes(8); // two check words
    inner.publicPart();
    return SecretKeyInfo.ofNumber(publicPart.curve(), inner.string(), publicPart.point());
  }

  private PublicKeyInfo publicPart() throws DerException, InvalidKeyException {
    String curve =
        switch (text()) {
          case "ecdsa-sha2-nistp256" -> "P-256";
          case "ecdsa-sha2-nistp384" -> "P-384";
          case "ecdsa-sha2-nistp521" -> "P-521";
          case "ssh-ed25519" -> throw new OtherAlgorithmException("Ed25519");
          case "ssh-rsa" -> throw new OtherAlgorithmException("RSA");
          default -> throw new OtherAlgorithmException("another of OpenSSH's algorithms");
        };
    string(); // the curve once more
    return new PublicKeyInfo(EllipticCurve.named(curve), string());
  }

  private String text() throws DerException {
    return new String(string(), US_ASCII);
  }

  private byte[] string() throws DerException {
    return bytes(ByteBuffer.wrap(bytes(4)).getInt());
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
