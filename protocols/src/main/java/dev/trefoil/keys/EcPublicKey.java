package dev.trefoil.keys;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.encoding.CurveSpec;
import dev.trefoil.internal.encoding.DerException;
import dev.trefoil.internal.encoding.PublicKeyInfo;
import dev.trefoil.internal.field.Reveals;
import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.group.Group;
import dev.trefoil.internal.group.Verifier;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.internal.scheme.KeyAccess;
import dev.trefoil.internal.scheme.PointDecoder;
import dev.trefoil.internal.weierstrass.TunedGroup;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.math.BigInteger;
import java.security.InvalidKeyException;
import java.security.PublicKey;
import java.security.interfaces.ECPublicKey;
import java.security.spec.ECParameterSpec;
import java.security.spec.ECPoint;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A public key: a finite point of a curve's prime-order group, valid because it exists. It is
 * immutable, thread-safe and serializable. Its coordinates and encodings are always those of the
 * curve's short Weierstrass model, so a dik256k1 key equals its secp256k1 twin.
 */
public final class EcPublicKey implements ECPublicKey {
  private static final long serialVersionUID = 1L;

  static {
    KeyAccess.install(new OwnKeyAccess());
  }

  private final transient EllipticCurve curve;
  final transient Group group;
  final transient AffinePoint point;
  final transient @Nullable Verifier tables;

  /** The serialized form, which is all that a copy made field by field has at first. */
  private final byte[] der;

  /** The key whose transient fields count: this one, or in such a copy one made on first use. */
  private transient @Nullable EcPublicKey whole;

  private final transient Object mark = SerializedKey.MARK;

  EcPublicKey(EllipticCurve curve, Group group, AffinePoint point, @Nullable Verifier tables) {
    der = SerializedKey.encode(false, curve, point.encode());
    this.curve = curve;
    this.group = group;
    this.point = point;
    this.tables = tables;
    whole = this;
  }

  @SuppressWarnings({"unused", "NullAway"}) // Kryo calls it, and then sets the field.
  private EcPublicKey() {
    der = new byte[0];
    curve = null;
    group = null;
    point = null;
    tables = null;
  }

  EcPublicKey whole() {
    EcPublicKey known = whole;
    if (known == null || !SerializedKey.MARK.equals(known.mark)) {
      known = SerializedKey.restore(EcPublicKey.class, der);
      whole = known;
    }
    return known;
  }

  /**
   * Reads a point in SEC 1 form, compressed or not.
   *
   * @throws InvalidKeyException if it is malformed, at infinity, off the curve or outside the group
   */
  public static EcPublicKey decode(EllipticCurve curve, byte[] point) throws InvalidKeyException {
    Group group = TunedGroup.of(curve);
    return new EcPublicKey(curve, group, PointDecoder.decode(group, point.clone()), null);
  }

  /**
   * Validates and converts a key of any provider.
   *
   * @throws InvalidKeyException unless it is a valid key on a named curve, or already one of ours
   */
  @Reveals("A public key.")
  public static EcPublicKey from(PublicKey key) throws InvalidKeyException {
    if (key instanceof EcPublicKey own) {
      return own;
    }
    if (key instanceof ECPublicKey other) {
      return of(other.getParams(), other.getW());
    }
    try {
      PublicKeyInfo info = PublicKeyInfo.decode(ForeignKeys.encoding(key, "X.509"), List.of());
      return decode(info.curve(), info.point());
    } catch (DerException e) {
      throw new InvalidKeyException("the public key is malformed: " + e.getMessage(), e);
    }
  }

  /**
   * Makes a key from JCA's description of a named curve and a point.
   *
   * @throws InvalidKeyException if the curve is unknown or the point is not a valid key on it
   */
  public static EcPublicKey of(ECParameterSpec parameters, ECPoint point)
      throws InvalidKeyException {
    EllipticCurve curve = ForeignKeys.curve(parameters);
    int width = curve.fieldBytes();
    if (point == null || point.equals(ECPoint.POINT_INFINITY)) {
      throw new InvalidKeyException("the point at infinity is no public key");
    }
    if (!Bytes.fits(point.getAffineX(), width) || !Bytes.fits(point.getAffineY(), width)) {
      throw new InvalidKeyException("the point is not on " + curve.name());
    }
    byte[] x = Bytes.fixedWidth(point.getAffineX(), width);
    byte[] y = Bytes.fixedWidth(point.getAffineY(), width);
    return decode(curve, Bytes.concat(new byte[] {4}, x, y));
  }

  /** Returns the curve that the key was made for. */
  public EllipticCurve curve() {
    return whole().curve;
  }

  /** Returns the point as 0x04 ‖ x ‖ y. For X.509's form, see {@link #getEncoded}. */
  public byte[] encode() {
    return whole().point.encode();
  }

  /** Returns the point as 0x02 or 0x03, by the last bit of y, and then x. */
  public byte[] encodeCompressed() {
    return whole().point.encodeCompressed();
  }

  /**
   * Returns an equal key with tables that make verification faster. They take about as long to
   * build as a few dozen verifications, so keep the result. Serialization leaves them behind.
   */
  public EcPublicKey prepared() {
    EcPublicKey own = whole();
    return own.tables != null
        ? this
        : new EcPublicKey(own.curve, own.group, own.point, own.group.prepare(own.point));
  }

  /**
   * Returns the key whose point is this one's plus tweak · G, in a time that does not depend on the
   * tweak. It is the public half of {@link EcSecretKey#tweakAdd}.
   *
   * @param tweak big-endian, and as wide as the curve's order
   * @throws IllegalArgumentException if the tweak has another length or is n or more, or if the sum
   *     is at infinity
   */
  public EcPublicKey tweakAdd(byte[] tweak) {
    TunedGroup group = TunedGroup.of(curve());
    AffinePoint sum =
        group.affine(
            group.plus(
                group.projective(whole().point),
                group.timesBase(group.scalars().decode(tweak, "tweak"))));
    if (sum.isInfinity()) {
      throw cancelled();
    }
    return new EcPublicKey(curve(), group, sum, null);
  }

  static IllegalArgumentException cancelled() {
    return new IllegalArgumentException(
        "this tweak cancels the key, and the result would be no key");
  }

  @Override
  @Reveals("A public key.")
  public ECPoint getW() {
    AffinePoint point = whole().point;
    return new ECPoint(new BigInteger(1, point.x()), new BigInteger(1, point.y()));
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
    return "X.509";
  }

  /** Returns the SubjectPublicKeyInfo, uncompressed, with the curve's identifier if it has one. */
  @Override
  public byte[] getEncoded() {
    return new PublicKeyInfo(curve(), encode()).encode();
  }

  /** Equals any provider's {@link ECPublicKey} with the same encoding, as the JDK's keys do. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ECPublicKey key && Arrays.equals(getEncoded(), key.getEncoded());
  }

  @Override
  @Reveals("A public key.")
  public int hashCode() {
    return Arrays.hashCode(getEncoded());
  }

  @Override
  public String toString() {
    return curve().name() + " public key " + HexFormat.of().formatHex(encodeCompressed());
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
