package dev.trefoil.keys;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.encoding.CurveSpec;
import dev.trefoil.internal.encoding.DerException;
import dev.trefoil.internal.encoding.SecretKeyInfo;
import dev.trefoil.internal.field.Reveals;
import dev.trefoil.internal.group.Group;
import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.internal.scheme.KeyAccess;
import dev.trefoil.internal.scheme.Randomness;
import dev.trefoil.internal.weierstrass.TunedGroup;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.math.BigInteger;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.SecureRandom;
import java.security.interfaces.ECPrivateKey;
import java.security.spec.ECParameterSpec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A secret key: a number between 1 and n − 1, held in fixed-width limbs. It is immutable,
 * thread-safe and serializable. The secret leaves only through {@link #exportSecret},
 * serialization, and the two methods that JCA demands, {@link #getS} and {@link #getEncoded}.
 */
public final class EcSecretKey implements ECPrivateKey {
  private static final long serialVersionUID = 1L;

  static {
    KeyAccess.install(new OwnKeyAccess());
  }

  private final transient EllipticCurve curve;
  final transient Group group;
  final transient Scalar scalar;

  /** The serialized form, which is all that a copy made field by field has at first. */
  private final byte[] der;

  /** The key whose transient fields count: this one, or in such a copy one made on first use. */
  private transient @Nullable EcSecretKey whole;

  private final transient Object mark = SerializedKey.MARK;

  /** Computed on first use. Threads that race compute equal keys. */
  private transient volatile @Nullable EcPublicKey publicKey;

  private EcSecretKey(EllipticCurve curve, Group group, Scalar scalar) {
    byte[] secret = scalar.toBytes();
    der = SerializedKey.encode(true, curve, secret);
    Bytes.wipe(secret);
    this.curve = curve;
    this.group = group;
    this.scalar = scalar;
    whole = this;
  }

  @SuppressWarnings({"unused", "NullAway"}) // Kryo calls it, and then sets the field.
  private EcSecretKey() {
    der = new byte[0];
    curve = null;
    group = null;
    scalar = null;
  }

  EcSecretKey whole() {
    EcSecretKey known = whole;
    if (known == null || !SerializedKey.MARK.equals(known.mark)) {
      known = SerializedKey.restore(EcSecretKey.class, der);
      whole = known;
    }
    return known;
  }

  /**
   * Makes a new key from the system's randomness.
   *
   * @throws IllegalArgumentException if the curve's order is unknown
   */
  public static EcSecretKey generate(EllipticCurve curve) {
    return generate(curve, Randomness.system());
  }

  /** Makes a new key from the caller's source of randomness. */
  public static EcSecretKey generate(EllipticCurve curve, SecureRandom random) {
    Group group = TunedGroup.of(curve);
    return new EcSecretKey(curve, group, group.scalars().random(random));
  }

  /**
   * Reads a big-endian secret that is exactly as wide as the curve's order.
   *
   * @throws InvalidKeyException if it has another length or is not between 1 and n − 1
   */
  public static EcSecretKey fromBytes(EllipticCurve curve, byte[] secret)
      throws InvalidKeyException {
    Group group = TunedGroup.of(curve);
    int width = group.scalars().byteLength();
    if (secret.length != width) {
      throw new InvalidKeyException(
          ("a secret on " + curve.name() + " has " + width + " bytes, not " + secret.length)
              + (secret.length > width + 1
                  ? "; KeyFile.parse reads encoded keys"
                  : "; BigInteger.toByteArray adds a sign byte or drops leading zeros, so for a"
                      + (" number d pass HexFormat.of().parseHex(\"%0"
                          + 2 * width
                          + "x\".formatted(d))")));
    }
    return consume(curve, secret.clone());
  }

  /**
   * Validates and converts a key of any provider.
   *
   * @throws InvalidKeyException unless it is one of ours, or reveals a valid secret on a named
   *     curve
   */
  @Reveals("The tags and lengths of a foreign key's DER, or the BigInteger that JCA hands over.")
  public static EcSecretKey from(PrivateKey key) throws InvalidKeyException {
    if (key instanceof EcSecretKey own) {
      return own;
    }
    if (key instanceof ECPrivateKey other) {
      return of(other.getParams(), ForeignKeys.secret(other));
    }
    try {
      SecretKeyInfo info = SecretKeyInfo.fromPkcs8(ForeignKeys.encoding(key, "PKCS#8"), List.of());
      return consume(info.curve(), info.secret());
    } catch (DerException e) {
      throw new InvalidKeyException("the secret key is malformed: " + e.getMessage(), e);
    }
  }

  /**
   * Makes a key from JCA's description of a named curve and a secret.
   *
   * @throws InvalidKeyException if the curve is unknown or the secret is not between 1 and n − 1
   */
  @Reveals("The secret's length, because JCA hands it over as a BigInteger.")
  public static EcSecretKey of(ECParameterSpec parameters, BigInteger secret)
      throws InvalidKeyException {
    EllipticCurve curve = ForeignKeys.curve(parameters);
    int width = TunedGroup.of(curve).scalars().byteLength();
    if (!Bytes.fits(secret, width)) {
      throw outOfRange(curve);
    }
    return consume(curve, Bytes.fixedWidth(secret, width));
  }

  private static EcSecretKey consume(EllipticCurve curve, byte[] secret)
      throws InvalidKeyException {
    Group group = TunedGroup.of(curve);
    if (!group.scalars().isInRange(secret)) {
      throw outOfRange(curve);
    }
    Scalar scalar = group.scalars().fromBytes(secret);
    Bytes.wipe(secret);
    return new EcSecretKey(curve, group, scalar);
  }

  private static InvalidKeyException outOfRange(EllipticCurve curve) {
    return new InvalidKeyException(
        "the secret must be above 0 and below the order of " + curve.name());
  }

  /** Returns the curve that the key was made for. */
  public EllipticCurve curve() {
    return whole().curve;
  }

  /** Returns the matching public key. */
  public EcPublicKey publicKey() {
    EcPublicKey known = publicKey;
    if (known == null) {
      EcSecretKey own = whole();
      known = new EcPublicKey(own.curve, own.group, own.group.multiplyBase(own.scalar), null);
      publicKey = known;
    }
    return known;
  }

  /**
   * Returns the key whose secret is this one's plus the tweak, modulo n, in constant time. BIP 32
   * derives children so.
   *
   * @param tweak big-endian, and as wide as the curve's order
   * @throws IllegalArgumentException if the tweak has another length or is n or more, or if the sum
   *     is 0
   */
  public EcSecretKey tweakAdd(byte[] tweak) {
    EcSecretKey own = whole();
    Scalar sum = own.scalar.add(own.group.scalars().decode(tweak, "tweak"));
    if (sum.isZero()) {
      throw EcPublicKey.cancelled();
    }
    return new EcSecretKey(own.curve, own.group, sum);
  }

  /** Returns a copy of the secret, as {@link #fromBytes} takes it. */
  public byte[] exportSecret() {
    return whole().scalar.toBytes();
  }

  /** Returns the secret for other providers. {@code BigInteger} does not run in constant time. */
  @Override
  @Reveals("The secret's length and value, because JCA demands a BigInteger.")
  public BigInteger getS() {
    return new BigInteger(1, exportSecret());
  }

  @Override
  public ECParameterSpec getParams() {
    return new CurveSpec(curve());
  }

  @Override
  public String getAlgorithm() {
    return "EC";
  }

  @Override
  public String getFormat() {
    return "PKCS#8";
  }

  /** Returns the secret in PKCS#8, unencrypted and without the public point, as the JDK does. */
  @Override
  public byte[] getEncoded() {
    return new SecretKeyInfo(curve(), exportSecret(), new byte[0]).toPkcs8();
  }

  /** Equals any provider's {@link ECPrivateKey} with the same encoding, as the JDK's keys do. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ECPrivateKey key && Bytes.same(getEncoded(), key.getEncoded());
  }

  /** Returns the public key's hash code, which reveals nothing. */
  @Override
  public int hashCode() {
    return publicKey().hashCode();
  }

  @Override
  public String toString() {
    return curve().name() + " secret key";
  }

  /**
   * Writes a versioned stand-in, which is validated when it is read.
   *
   * @return the stand-in
   */
  private Object writeReplace() {
    return new SerializedKey(der);
  }

  /**
   * Refuses a stream that would skip that validation.
   *
   * @param in the stream
   * @throws InvalidObjectException always
   */
  private void readObject(ObjectInputStream in) throws InvalidObjectException {
    throw SerializedKey.bypassed();
  }
}
