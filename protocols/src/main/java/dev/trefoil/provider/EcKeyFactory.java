package dev.trefoil.provider;

import dev.trefoil.internal.encoding.DerException;
import dev.trefoil.internal.encoding.KeyFormat;
import dev.trefoil.internal.encoding.PublicKeyInfo;
import dev.trefoil.internal.encoding.SecretKeyInfo;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyFactorySpi;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.ECPrivateKeySpec;
import java.security.spec.ECPublicKeySpec;
import java.security.spec.EncodedKeySpec;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.List;

/** Conversions for {@code KeyFactory}. Every key that it returns has been validated. */
final class EcKeyFactory extends KeyFactorySpi {
  private static final int PEM_DECODER_DEPTH = 6;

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
      if (spec instanceof PKCS8EncodedKeySpec encoded) {
        SecretKeyInfo info = SecretKeyInfo.decode(encoded.getEncoded());
        if (info.point().length > 0) {
          return EcSecretKey.fromBytes(info.curve(), info.secret()).publicKey();
        }
      }
    } catch (InvalidKeyException | DerException e) {
      throw refusal(spec, KeyFormat.PUBLIC, e);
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
        SecretKeyInfo info = SecretKeyInfo.decode(encoded.getEncoded());
        PrivateKey key = EcSecretKey.fromBytes(info.curve(), info.secret());
        return info.point().length > 0 && isFromPemDecoder(encoded) ? asSunEcs(encoded, key) : key;
      }
    } catch (InvalidKeyException | DerException e) {
      throw refusal(spec, KeyFormat.PKCS8, e);
    }
    throw new InvalidKeySpecException(
        "a private key needs ECPrivateKeySpec or PKCS8EncodedKeySpec");
  }

  /** That class of JDK 25 finds the public half only inside SunEC's own class of key. */
  private static boolean isFromPemDecoder(EncodedKeySpec spec) {
    return spec.getAlgorithm() != null
        && StackWalker.getInstance()
            .walk(
                callers ->
                    callers
                        .limit(PEM_DECODER_DEPTH)
                        .anyMatch(each -> each.getClassName().equals("java.security.PEMDecoder")));
  }

  private static PrivateKey asSunEcs(KeySpec spec, PrivateKey own) {
    try {
      return KeyFactory.getInstance("EC", "SunEC").generatePrivate(spec);
    } catch (GeneralSecurityException unknownToSunEc) {
      return own;
    }
  }

  /** Names what an encoding holds, if that is not what was wanted. */
  private static InvalidKeySpecException refusal(KeySpec spec, KeyFormat wanted, Exception cause) {
    String reason = cause.getMessage();
    if (cause instanceof DerException && spec instanceof EncodedKeySpec encoded) {
      KeyFormat found;
      try {
        found = KeyFormat.ofDer(encoded.getEncoded());
      } catch (DerException notDer) {
        found = null;
      }
      if (found != wanted) {
        reason =
            (found == null ? "found no whole key in DER" : "found " + found.words)
                + "; KeyFile.parse reads PEM, base64, certificates and encrypted keys, and"
                + " EcPublicKey.decode and EcSecretKey.fromBytes read a bare point and secret";
      }
    }
    return new InvalidKeySpecException("not usable as " + wanted.words + ": " + reason, cause);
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
