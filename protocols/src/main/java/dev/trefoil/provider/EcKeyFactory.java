package dev.trefoil.provider;

import dev.trefoil.internal.encoding.DerException;
import dev.trefoil.internal.encoding.PublicKeyInfo;
import dev.trefoil.internal.encoding.SecretKeyInfo;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyFactorySpi;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.ECPrivateKeySpec;
import java.security.spec.ECPublicKeySpec;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.List;

/** Conversions for {@code KeyFactory}. Every key that it returns has been validated. */
final class EcKeyFactory extends KeyFactorySpi {
  @Override
  protected PublicKey engineGeneratePublic(KeySpec spec) throws InvalidKeySpecException {
    try {
      if (spec instanceof ECPublicKeySpec numbers) {
        return EcPublicKey.of(numbers.getParams(), numbers.getW());
      }
      if (spec instanceof X509EncodedKeySpec encoded) {
        PublicKeyInfo info = PublicKeyInfo.decode(encoded.getEncoded(), List.of());
        return EcPublicKey.decode(info.curve(), info.point());
      }
    } catch (InvalidKeyException | DerException e) {
      throw new InvalidKeySpecException("not a usable X.509 EC key: " + e.getMessage(), e);
    }
    throw new InvalidKeySpecException("a public key needs ECPublicKeySpec or X509EncodedKeySpec");
  }

  @Override
  protected PrivateKey engineGeneratePrivate(KeySpec spec) throws InvalidKeySpecException {
    try {
      if (spec instanceof ECPrivateKeySpec numbers) {
        return EcSecretKey.of(numbers.getParams(), numbers.getS());
      }
      if (spec instanceof PKCS8EncodedKeySpec encoded) {
        SecretKeyInfo info = SecretKeyInfo.fromPkcs8(encoded.getEncoded(), List.of());
        return EcSecretKey.fromBytes(info.curve(), info.secret());
      }
    } catch (InvalidKeyException | DerException e) {
      throw new InvalidKeySpecException("not a usable PKCS#8 EC key: " + e.getMessage(), e);
    }
    throw new InvalidKeySpecException(
        "a private key needs ECPrivateKeySpec or PKCS8EncodedKeySpec");
  }

  /** Where a supertype allows both forms, the choice is SunEC's. */
  @Override
  protected <T extends KeySpec> T engineGetKeySpec(Key key, Class<T> type)
      throws InvalidKeySpecException {
    Key own;
    try {
      own = engineTranslateKey(key);
    } catch (InvalidKeyException e) {
      throw new InvalidKeySpecException(e.getMessage(), e);
    }
    if (own instanceof EcPublicKey publicKey) {
      if (type.isAssignableFrom(ECPublicKeySpec.class)) {
        return type.cast(new ECPublicKeySpec(publicKey.getW(), publicKey.getParams()));
      }
      if (type.isAssignableFrom(X509EncodedKeySpec.class)) {
        return type.cast(new X509EncodedKeySpec(publicKey.getEncoded()));
      }
    } else if (own instanceof EcSecretKey secretKey) {
      if (type.isAssignableFrom(PKCS8EncodedKeySpec.class)) {
        return type.cast(new PKCS8EncodedKeySpec(secretKey.getEncoded()));
      }
      if (type.isAssignableFrom(ECPrivateKeySpec.class)) {
        return type.cast(new ECPrivateKeySpec(secretKey.getS(), secretKey.getParams()));
      }
    }
    throw new InvalidKeySpecException("this key cannot be given as " + type.getName());
  }

  @Override
  protected Key engineTranslateKey(Key key) throws InvalidKeyException {
    if (key instanceof PublicKey publicKey) {
      return EcPublicKey.from(publicKey);
    }
    if (key instanceof PrivateKey privateKey) {
      return EcSecretKey.from(privateKey);
    }
    throw new InvalidKeyException("expected a public or a private EC key");
  }
}
