package dev.trefoil.internal.encoding;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.io.Bytes;
import java.security.InvalidKeyException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * ECPrivateKey (SEC 1 and RFC 5915), alone or inside PKCS#8 (RFC 5958).
 *
 * @param secret as wide as the curve's order, not yet checked for range
 * @param point the public key in SEC 1 bytes, not yet validated; empty if there is none
 */
@SuppressWarnings("ArrayRecordComponent") // Carries bytes between a parser and a key's factory.
public record SecretKeyInfo(EllipticCurve curve, byte[] secret, byte[] point) {
  private static final int IMPLICIT_PUBLIC_KEY = 0x81;

  /** Reads either form, on a named curve. */
  public static SecretKeyInfo decode(byte[] der) throws DerException, InvalidKeyException {
    return KeyFormat.ofDer(der) == KeyFormat.SEC1
        ? fromSec1(der, null, List.of())
        : fromPkcs8(der, List.of());
  }

  public static SecretKeyInfo fromPkcs8(byte[] der, List<EllipticCurve> own)
      throws DerException, InvalidKeyException {
    DerReader in = DerReader.ofSequence(der);
    if (in.smallInteger() > 1) {
      throw new DerException("the PKCS#8 version is unknown");
    }
    EllipticCurve curve = KeyAlgorithm.decode(in, own);
    byte[] inner = in.octetString();
    if (in.nextIs(Der.EXPLICIT)) {
      in.element();
    }
    if (in.nextIs(IMPLICIT_PUBLIC_KEY)) {
      in.element();
    }
    in.end();
    SecretKeyInfo info = fromSec1(inner, curve, own);
    Bytes.wipe(inner);
    return info;
  }

  /** Reads a bare key; {@code outer} is the curve that its surroundings name, if they do. */
  public static SecretKeyInfo fromSec1(
      byte[] der, @Nullable EllipticCurve outer, List<EllipticCurve> own)
      throws DerException, InvalidKeyException {
    DerReader in = DerReader.ofSequence(der);
    if (in.smallInteger() != 1) {
      throw new DerException("the EC key's version is unknown");
    }
    byte[] number = in.octetString();
    EllipticCurve curve =
        in.nextIs(Der.EXPLICIT) ? CurveParameters.decode(in.enter(Der.EXPLICIT), own) : outer;
    if (curve == null) {
      throw new InvalidKeyException("the key does not say which curve it is on");
    }
    if (outer != null && !outer.weierstrass().equals(curve.weierstrass())) {
      throw new InvalidKeyException("the key names two different curves");
    }
    byte[] point =
        in.nextIs(Der.EXPLICIT + 1) ? in.enter(Der.EXPLICIT + 1).bitString() : new byte[0];
    in.end();
    return ofNumber(curve, number, PublicKeyInfo.withoutHybrid(point));
  }

  /** Takes, and wipes, a secret that its writer stripped of leading zeros or gave some more. */
  public static SecretKeyInfo ofNumber(EllipticCurve curve, byte[] number, byte[] point)
      throws InvalidKeyException {
    byte[] secret = new byte[(curve.order().bitLength() + 7) / 8];
    int count = Math.min(secret.length, number.length);
    System.arraycopy(number, number.length - count, secret, secret.length - count, count);
    int excess = 0;
    for (int i = 0; i < number.length - count; i++) {
      excess |= number[i];
    }
    Bytes.wipe(number);
    if (excess != 0) {
      throw new InvalidKeyException("the secret is too large for " + curve.name());
    }
    return new SecretKeyInfo(curve, secret, point);
  }

  public byte[] toPkcs8() {
    byte[] publicPart = point.length == 0 ? point : Der.explicit(1, Der.bitString(point));
    byte[] inner = Der.sequence(Der.integer(1), Der.octetString(secret), publicPart);
    return Der.sequence(Der.integer(0), KeyAlgorithm.encode(curve), Der.octetString(inner));
  }
}
