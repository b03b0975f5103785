package dev.trefoil.keys;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.formula.CurveForm;
import dev.trefoil.internal.encoding.Der;
import dev.trefoil.internal.encoding.DerException;
import dev.trefoil.internal.encoding.DerReader;
import dev.trefoil.internal.encoding.Rfc8410;
import dev.trefoil.internal.field.Reveals;
import java.io.InvalidObjectException;
import java.io.ObjectStreamException;
import java.io.Serializable;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.security.InvalidKeyException;
import org.jspecify.annotations.Nullable;

/**
 * What stands for a key in a serialized stream. Reading it goes through the validating factories,
 * for a user's own curve too. Its one field is the DER of:
 *
 * <pre>
 * SEQUENCE { version INTEGER (1), isSecret INTEGER (0 or 1),
 *            curve CHOICE { name UTF8String, SEQUENCE OF INTEGER -- isDik, p, a, b, x, y, n, h -- },
 *            key OCTET STRING }
 * </pre>
 */
final class SerializedKey implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final int VERSION = 1;

  /**
   * Held by each key that a constructor made. A deep copy has another object here, and clones of
   * the engine that cannot be trusted to work.
   */
  static final Object MARK = new Object();

  /** Null only in a damaged stream. */
  private final byte @Nullable [] der;

  SerializedKey(byte[] der) {
    this.der = der.clone();
  }

  static byte[] encode(boolean secret, EllipticCurve curve, byte[] key) {
    return encode(secret, write(curve), key);
  }

  static byte[] encode(boolean secret, byte[] curve, byte[] key) {
    return Der.sequence(
        Der.integer(VERSION), Der.integer(secret ? 1 : 0), curve, Der.octetString(key));
  }

  private static byte[] write(EllipticCurve curve) {
    if (curve.oid().isPresent()
        || (EllipticCurve.names().contains(curve.name())
            && EllipticCurve.named(curve.name()).equals(curve))) {
      return Der.utf8String(curve.name());
    }
    Point base = curve.basePoint();
    return Der.sequence(
        Der.integer(curve.form() == CurveForm.DIK ? 1 : 0),
        Der.integer(curve.p()),
        Der.integer(curve.a()),
        Der.integer(curve.b()),
        Der.integer(base.x()),
        Der.integer(base.y()),
        Der.integer(curve.order()),
        Der.integer(curve.cofactor()));
  }

  private static EllipticCurve readCurve(DerReader in) throws DerException {

    DerReader numbers = in.sequence();
    boolean dik = numbers.smallInteger() == 1;
    BigInteger p = numbers.integer();
    BigInteger a = numbers.integer();
    BigInteger b = numbers.integer();
    return (dik ? EllipticCurve.dik(p, a) : EllipticCurve.weierstrass(p, a, b))
        .withBasePoint(numbers.integer(), numbers.integer(), numbers.integer(), numbers.integer());
  }

  private Object readResolve() throws ObjectStreamException {
    return decode(der);
  }

  /**
   * Makes a key again for a copy that has only its encoding. Serializers such as Kryo's ignore
   * Java's hooks, and carry over just the fields that are not transient.
   */
  @Reveals("The tags and lengths of a key's own DER.")
  static <K> K restore(Class<K> type, byte @Nullable [] der) {
    try {
      return type.cast(decode(der));
    } catch (InvalidObjectException | ClassCastException e) {
      throw hollow(e);
    }
  }

  static IllegalStateException hollow(@Nullable Exception cause) {
    return new IllegalStateException(
        "this copy of a key is hollow or damaged; copy keys by Java's serialization, which in Kryo is JavaSerializer",
        cause);
  }

  private static Object decode(byte @Nullable [] der) throws InvalidObjectException {
    try {
      DerReader in = DerReader.ofSequence(der == null ? new byte[0] : der);
      if (in.smallInteger() != VERSION) {
        throw new InvalidObjectException("the key was serialized by a newer Trefoil");
      }
      boolean secret = in.smallInteger() == 1;
      String name =
          in.nextIs(Der.UTF8_STRING)
              ? new String(in.content(Der.UTF8_STRING), StandardCharsets.UTF_8)
              : "";
      EllipticCurve custom = name.isEmpty() ? readCurve(in) : null;
      byte[] key = in.octetString();
      in.end();
      if (name.equals(Rfc8410.ED25519.toString())) {
        return secret ? Ed25519SecretKey.fromBytes(key) : Ed25519PublicKey.decode(key);
      } else if (name.equals(Rfc8410.X25519.toString())) {
        return secret ? X25519SecretKey.fromBytes(key) : X25519PublicKey.decode(key);
      }
      EllipticCurve curve = custom != null ? custom : EllipticCurve.named(name);
      return secret ? EcSecretKey.fromBytes(curve, key) : EcPublicKey.decode(curve, key);
    } catch (DerException | InvalidKeyException | IllegalArgumentException e) {
      InvalidObjectException refusal =
          new InvalidObjectException("the serialized key is invalid: " + e.getMessage());
      refusal.initCause(e);
      throw refusal;
    }
  }

  /** Returns the refusal of a stream that names a key class itself, to skip validation. */
  static InvalidObjectException bypassed() {
    return new InvalidObjectException("a key must be read through its serialized form");
  }
}
