package dev.trefoil.keys;

import dev.trefoil.internal.encoding.Rfc8410;
import dev.trefoil.internal.field.Reveals;
import dev.trefoil.internal.field.Words;
import java.math.BigInteger;
import java.security.InvalidKeyException;
import java.security.PublicKey;
import java.security.interfaces.XECPublicKey;

/**
 * An X25519 public key: any 32 bytes, as RFC 7748 demands. The few of small order are refused when
 * they are used. It is immutable, thread-safe and serializable.
 */
public final class X25519PublicKey extends RawKey implements XECPublicKey {
  private static final long serialVersionUID = 1L;

  X25519PublicKey(byte[] encoded) {
    super(encoded);
  }

  @SuppressWarnings("unused") // Kryo calls it, and then sets the field.
  private X25519PublicKey() {
    this(new byte[0]);
  }

  /**
   * Reads a u coordinate, which is little-endian.
   *
   * @throws InvalidKeyException unless it has 32 bytes
   */
  public static X25519PublicKey decode(byte[] encoded) throws InvalidKeyException {
    return new X25519PublicKey(Rfc8410.X25519.copyOf(encoded));
  }

  /**
   * Converts a key of any provider.
   *
   * @throws InvalidKeyException unless it is an X25519 key
   */
  public static X25519PublicKey from(PublicKey key) throws InvalidKeyException {
    return key instanceof X25519PublicKey own
        ? own
        : decode(ForeignKeys.point(key, Rfc8410.X25519));
  }

  @Override
  Rfc8410 algorithm() {
    return Rfc8410.X25519;
  }

  /** Returns the 32 bytes, as they were given. For X.509's form, see {@link #getEncoded}. */
  public byte[] encode() {
    return bytes().clone();
  }

  @Override
  @Reveals("A public key.")
  public BigInteger getU() {
    return new BigInteger(1, Words.reversed(bytes())).clearBit(255);
  }
}
