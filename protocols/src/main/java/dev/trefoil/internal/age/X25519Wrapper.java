package dev.trefoil.internal.age;

import dev.trefoil.internal.io.Bytes;
import java.security.InvalidKeyException;
import java.security.ProviderException;
import java.util.Arrays;

/** The public half of age's native X25519 keys. */
public final class X25519Wrapper implements Wrapper {
  /** The Bech32 prefix of such a recipient. */
  public static final String PREFIX = "age";

  private final byte[] point;

  X25519Wrapper(byte[] point) {
    this.point = point;
  }

  /** Reads and validates a text with the {@link #PREFIX}. */
  public static X25519Wrapper parse(String text) throws InvalidKeyException {
    byte[] point = Bech32.decode(text, PREFIX);
    if (point.length != X25519.BYTES) {
      throw Bech32.mistyped();
    }
    // Every scalar is a multiple of the cofactor, so any one exposes a point of small order.
    X25519.multiply(new byte[X25519.BYTES], point);
    return new X25519Wrapper(point);
  }

  @Override
  public Stanza wrap(byte[] fileKey) {
    byte[] ephemeral = X25519.randomScalar();
    try {
      byte[] share = X25519.multiplyBase(ephemeral);
      byte[] body = Arrays.copyOf(fileKey, fileKey.length + ChaChaPoly.TAG_BYTES);
      cipher(X25519.multiply(ephemeral, point), share).seal(0, false, body, fileKey.length);
      return new Stanza(X25519.NAME + " " + Stanza.encode(share), body);
    } catch (InvalidKeyException e) {
      throw new ProviderException("this Java runtime refuses a valid X25519 key", e);
    } finally {
      Bytes.wipe(ephemeral);
    }
  }

  /** Returns the cipher for a stanza's body, whose nonce is all zeros, and wipes the secret. */
  ChaChaPoly cipher(byte[] sharedSecret, byte[] share) {
    byte[] salt = Bytes.concat(share, point);
    ChaChaPoly aead =
        new ChaChaPoly(ChaChaPoly.deriveKey(sharedSecret, salt, "age-encryption.org/v1/X25519"));
    Bytes.wipe(sharedSecret);
    return aead;
  }

  @Override
  public String text() {
    return Bech32.encode(PREFIX, point);
  }

  @Override
  public String curveName() {
    return X25519.NAME;
  }
}
