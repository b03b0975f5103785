package dev.trefoil.provider;

import dev.trefoil.internal.encoding.DerException;
import dev.trefoil.internal.encoding.Rfc8410;
import dev.trefoil.internal.field.Words;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.keys.Ed25519PublicKey;
import dev.trefoil.keys.Ed25519SecretKey;
import dev.trefoil.keys.X25519PublicKey;
import dev.trefoil.keys.X25519SecretKey;
import java.math.BigInteger;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyFactorySpi;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.EdECPoint;
import java.security.spec.EdECPrivateKeySpec;
import java.security.spec.EdECPublicKeySpec;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.security.spec.XECPrivateKeySpec;
import java.security.spec.XECPublicKeySpec;

/** EdDSA and XDH keys for {@code KeyFactory}. What makes no valid key of ours is passed on. */
final class Curve25519KeyFactory extends KeyFactorySpi {
  private static final int BITS = 255;
  private static final BigInteger P =
      BigInteger.ONE.shiftLeft(BITS).subtract(BigInteger.valueOf(19));

  private final Curve25519Service service;
  private final Rfc8410 curve;
  private final boolean edwards;

  Curve25519KeyFactory(Curve25519Service service) {
    this.service = service;
    curve = service.curve();
    edwards = curve == Rfc8410.ED25519;
  }

  @Override
  protected PublicKey engineGeneratePublic(KeySpec spec) throws InvalidKeySpecException {
    try {
      byte[] point = point(spec);
      return edwards ? Ed25519PublicKey.decode(point) : X25519PublicKey.decode(point);
    } catch (InvalidKeyException | DerException notOurs) {
      return service.passOn(
          (name, provider) -> KeyFactory.getInstance(name, provider).generatePublic(spec),
          notOurs.getMessage(),
          InvalidKeySpecException::new);
    }
  }

  private byte[] point(KeySpec spec) throws InvalidKeyException, DerException {
    if (spec instanceof X509EncodedKeySpec encoded) {
      return curve.fromX509(encoded.getEncoded());
    }
    if (edwards
        && spec instanceof EdECPublicKeySpec given
        && service.isNamedBy(given.getParams())) {
      EdECPoint point = given.getPoint();
      if (point.getY().signum() < 0 || point.getY().compareTo(P) >= 0) {
        throw new InvalidKeyException("the point's y is not in the field");
      }
      return littleEndian(point.isXOdd() ? point.getY().setBit(BITS) : point.getY());
    }
    if (!edwards
        && spec instanceof XECPublicKeySpec given
        && service.isNamedBy(given.getParams())) {
      return littleEndian(given.getU().mod(P));
    }
    if (spec instanceof PKCS8EncodedKeySpec encoded) {
      Rfc8410.Pair pair = curve.fromPkcs8(encoded.getEncoded());
      if (pair.point().length > 0) {
        checked(pair);
        return pair.point();
      }
    }
    throw needs("PublicKeySpec", "X509EncodedKeySpec");
  }

  private static byte[] littleEndian(BigInteger number) {
    return Words.reversed(Bytes.fixedWidth(number, Rfc8410.BYTES));
  }

  @Override
  protected PrivateKey engineGeneratePrivate(KeySpec spec) throws InvalidKeySpecException {
    try {
      return secretKey(spec);
    } catch (InvalidKeyException | DerException notOurs) {
      return service.passOn(
          (name, provider) -> KeyFactory.getInstance(name, provider).generatePrivate(spec),
          notOurs.getMessage(),
          InvalidKeySpecException::new);
    }
  }

  private PrivateKey secretKey(KeySpec spec) throws InvalidKeyException, DerException {
    if (spec instanceof PKCS8EncodedKeySpec encoded) {
      return checked(curve.fromPkcs8(encoded.getEncoded()));
    }
    if (edwards && spec instanceof EdECPrivateKeySpec raw && service.isNamedBy(raw.getParams())) {
      return taking(raw.getBytes());
    }
    if (!edwards && spec instanceof XECPrivateKeySpec raw && service.isNamedBy(raw.getParams())) {
      return taking(raw.getScalar());
    }
    throw needs("PrivateKeySpec", "PKCS8EncodedKeySpec");
  }

  private PrivateKey taking(byte[] secret) throws InvalidKeyException {
    try {
      return edwards ? Ed25519SecretKey.fromBytes(secret) : X25519SecretKey.fromBytes(secret);
    } finally {
      Bytes.wipe(secret);
    }
  }

  private PrivateKey checked(Rfc8410.Pair pair) throws InvalidKeyException {
    PrivateKey key = taking(pair.secret());
    if (pair.point().length > 0) {
      byte[] own =
          key instanceof Ed25519SecretKey signing
              ? signing.publicKey().encode()
              : ((X25519SecretKey) key).publicKey().encode();
      if (!Bytes.same(own, pair.point())) {
        throw new InvalidKeyException("the public key that comes with the secret is not its own");
      }
    }
    return key;
  }

  private InvalidKeyException needs(String numbers, String encoding) {
    return new InvalidKeyException(
        "Trefoil takes the %s%s or %s of an %s key"
            .formatted(edwards ? "EdEC" : "XEC", numbers, encoding, curve));
  }

  @Override
  protected Key engineTranslateKey(Key key) throws InvalidKeyException {
    try {
      return own(key);
    } catch (InvalidKeyException notOurs) {
      return service.passOn(
          (name, provider) -> KeyFactory.getInstance(name, provider).translateKey(key),
          notOurs.getMessage(),
          InvalidKeyException::new);
    }
  }

  private Key own(Key key) throws InvalidKeyException {
    if (key instanceof PublicKey shown) {
      return edwards ? Ed25519PublicKey.from(shown) : X25519PublicKey.from(shown);
    }
    if (key instanceof PrivateKey secret) {
      return edwards ? Ed25519SecretKey.from(secret) : X25519SecretKey.from(secret);
    }
    throw new InvalidKeyException("expected a public or a private key");
  }

  @Override
  protected <T extends KeySpec> T engineGetKeySpec(Key key, Class<T> type)
      throws InvalidKeySpecException {
    Key own;
    try {
      own = own(key);
    } catch (InvalidKeyException notOurs) {
      return service.passOn(
          (name, provider) -> KeyFactory.getInstance(name, provider).getKeySpec(key, type),
          notOurs.getMessage(),
          InvalidKeySpecException::new);
    }
    // Where a supertype allows both forms, the encoding wins, as in SunEC.
    KeySpec spec =
        own instanceof PublicKey
            ? new X509EncodedKeySpec(own.getEncoded())
            : new PKCS8EncodedKeySpec(own.getEncoded());
    if (!type.isInstance(spec)) {
      spec = numbers(own);
    }
    if (!type.isInstance(spec)) {
      throw new InvalidKeySpecException("this key cannot be given as " + type.getName());
    }
    return type.cast(spec);
  }

  private static KeySpec numbers(Key own) {
    if (own instanceof Ed25519PublicKey key) {
      return new EdECPublicKeySpec(key.getParams(), key.getPoint());
    }
    if (own instanceof X25519PublicKey key) {
      return new XECPublicKeySpec(key.getParams(), key.getU());
    }
    if (own instanceof Ed25519SecretKey key) {
      return new EdECPrivateKeySpec(key.getParams(), key.exportSecret());
    }
    X25519SecretKey key = (X25519SecretKey) own;
    return new XECPrivateKeySpec(key.getParams(), key.exportSecret());
  }
}
