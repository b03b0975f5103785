package dev.trefoil.keys;

import dev.trefoil.internal.edwards.EdwardsKey;
import dev.trefoil.internal.encoding.Rfc8410;
import dev.trefoil.internal.field.Reveals;
import dev.trefoil.internal.field.Words;
import java.math.BigInteger;
import java.security.InvalidKeyException;
import java.security.PublicKey;
import java.security.interfaces.EdECPublicKey;
import java.security.spec.EdECPoint;
import org.jspecify.annotations.Nullable;

/**
 * An Ed25519 public key: a point of the curve in its canonical encoding. As in the JDK, it may have
 * a small order. It is immutable, thread-safe and serializable.
 */
public final class Ed25519PublicKey extends RawKey implements EdECPublicKey {
  private static final long serialVersionUID = 1L;

  /** Threads that race to restore it make equal values. */
  private transient volatile @Nullable EdwardsKey point;

  Ed25519PublicKey(byte[] encoded, @Nullable EdwardsKey point) {
    super(encoded);
    this.point = point;
  }

  @SuppressWarnings("unused") // Kryo calls it, and then sets the field.
  private Ed25519PublicKey() {
    this(new byte[0], null);
  }

  /**
   * Reads the 32 bytes of RFC 8032.
   *
   * @throws InvalidKeyException unless they are a point's canonical encoding
   */
  public static Ed25519PublicKey decode(byte[] encoded) throws InvalidKeyException {
    byte[] own = Rfc8410.ED25519.copyOf(encoded);
    EdwardsKey point = EdwardsKey.decode(own);
    if (point == null) {
      throw new InvalidKeyException(
          "these 32 bytes are not the canonical encoding of a point on Ed25519's curve");
    }
    return new Ed25519PublicKey(own, point);
  }

  /**
   * Validates and converts a key of any provider.
   *
   * @throws InvalidKeyException unless it is a valid Ed25519 key
   */
  public static Ed25519PublicKey from(PublicKey key) throws InvalidKeyException {
    if (key instanceof Ed25519PublicKey own) {
      return own;
    }
    Ed25519PublicKey own = decode(ForeignKeys.point(key, Rfc8410.ED25519));
    // The JDK encodes a y that does not fit by cutting it.
    if (key instanceof EdECPublicKey named
        && !own.getPoint().getY().equals(named.getPoint().getY())) {
      throw new InvalidKeyException("the point's y is not in the field");
    }
    return own;
  }

  @Override
  Rfc8410 algorithm() {
    return Rfc8410.ED25519;
  }

  EdwardsKey point() {
    EdwardsKey known = point;
    if (known == null) {
      known = EdwardsKey.decode(bytes());
      if (known == null) {
        throw SerializedKey.hollow(null);
      }
      point = known;
    }
    return known;
  }

  /** Returns the 32 bytes. For X.509's form, see {@link #getEncoded}. */
  public byte[] encode() {
    return bytes().clone();
  }

  /**
   * Returns an equal key with tables that make verification faster. They take about as long to
   * build as a few dozen verifications, so keep the result. Serialization leaves them behind.
   */
  public Ed25519PublicKey prepared() {
    return point().isPrepared() ? this : new Ed25519PublicKey(bytes(), point().prepared());
  }

  @Override
  @Reveals("A public key.")
  public EdECPoint getPoint() {
    BigInteger number = new BigInteger(1, Words.reversed(bytes()));
    return new EdECPoint(number.testBit(255), number.clearBit(255));
  }
}
