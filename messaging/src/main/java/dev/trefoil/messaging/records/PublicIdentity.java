package dev.trefoil.messaging.records;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.hash.Hash;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.support.Failures;
import java.security.InvalidKeyException;
import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/**
 * The two public keys of one side. Their points are validated when a key is asked for, so that
 * listing peers needs no curve arithmetic.
 */
public final class PublicIdentity {
  private static final int MAX_BYTES = 400;

  private final byte[] encoded;
  private final String curve;
  private final byte[] signing;
  private final byte[] encryption;
  private final Fingerprint fingerprint;

  private PublicIdentity(String curve, byte[] signing, byte[] encryption) {
    this.curve = curve;
    this.signing = signing;
    this.encryption = encryption;
    encoded =
        new RecordWriter(RecordKind.PUBLIC_IDENTITY)
            .text(curve)
            .bytes(signing)
            .bytes(encryption)
            .toBytes();
    fingerprint = new Fingerprint(HexFormat.of().formatHex(Hash.SHA256.digest(encoded)));
  }

  static PublicIdentity of(String curve, EcPublicKey signing, EcPublicKey encryption) {
    return new PublicIdentity(curve, signing.encode(), encryption.encode());
  }

  /** Reads what {@link #encode} wrote. */
  public static PublicIdentity decode(byte[] record) throws FormatException {
    if (record.length > MAX_BYTES) {
      throw new FormatException("the identity is too long");
    }
    RecordReader in = RecordReader.of(RecordKind.PUBLIC_IDENTITY, record);
    PublicIdentity identity = new PublicIdentity(in.text(), in.bytes(), in.bytes());
    in.end();
    return identity;
  }

  public byte[] encode() {
    return encoded.clone();
  }

  public Fingerprint fingerprint() {
    return fingerprint;
  }

  /** Returns the name of the curve of both keys. */
  public String curve() {
    return curve;
  }

  /** Returns the key that messages for this side are sealed to. */
  public EcPublicKey encryptionKey() throws FormatException {
    return validated(encryption);
  }

  /** Validates both keys, as must be done before an identity is pinned. */
  public void requireUsableKeys() throws FormatException {
    validated(signing);
    validated(encryption);
  }

  EcPublicKey signingKey() throws FormatException {
    return validated(signing);
  }

  /** Takes one spelling only, so that a pair of keys on a named curve has one fingerprint. */
  private EcPublicKey validated(byte[] point) throws FormatException {
    try {
      EllipticCurve named = Identity.curveNamed(curve);
      EcPublicKey key = EcPublicKey.decode(named, point);
      if (!named.name().equals(curve) || !Arrays.equals(key.encode(), point)) {
        throw new InvalidKeyException("its point is compressed, or its curve goes by an alias");
      }
      return key;
    } catch (InvalidKeyException | IllegalArgumentException e) {
      throw new FormatException("the identity has an unusable key: " + Failures.explain(e));
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PublicIdentity that && fingerprint.equals(that.fingerprint);
  }

  @Override
  public int hashCode() {
    return fingerprint.hashCode();
  }

  @Override
  public String toString() {
    return fingerprint.toString();
  }
}
