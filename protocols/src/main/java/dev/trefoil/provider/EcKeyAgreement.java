package dev.trefoil.provider;

import dev.trefoil.crypto.Ecdh;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** ECDH for {@code KeyAgreement}. */
final class EcKeyAgreement extends TwoPartyAgreement {
  /** Group 1 is a size in bits. Group 2 is the tens of NIST's identifier, which go by size. */
  private static final String AES =
      "(?i)AES(?:\\[(128|192|256)])?|(?:OID\\.)?2\\.16\\.840\\.1\\.101\\.3\\.4\\.1\\.([24]?)[1-8]";

  private @Nullable EcSecretKey own;

  @Override
  protected void engineInit(Key key, SecureRandom unused) throws InvalidKeyException {
    if (!(key instanceof PrivateKey privateKey)) {
      throw new InvalidKeyException("ECDH starts with your own private key");
    }
    own = EcSecretKey.from(privateKey);
    start();
  }

  @Override
  protected void engineInit(
      Key key, @Nullable AlgorithmParameterSpec parameters, SecureRandom unused)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    if (parameters != null) {
      throw new InvalidAlgorithmParameterException("ECDH takes no parameters");
    }
    engineInit(key, unused);
  }

  @Override
  byte[] agree(PublicKey peer) throws InvalidKeyException {
    try {
      return Ecdh.agree(Objects.requireNonNull(own), EcPublicKey.from(peer));
    } catch (IllegalArgumentException e) {
      throw new InvalidKeyException(e.getMessage(), e);
    }
  }

  /** An AES key is the start of the secret, as Bouncy Castle defines it. */
  @Override
  int aesBytes(String algorithm) throws NoSuchAlgorithmException {
    Matcher name = Pattern.compile(AES).matcher(String.valueOf(algorithm));
    if (!name.matches()) {
      throw noSuchKey(algorithm);
    }
    if (name.group(2) != null) {
      return 16 + 4 * Integer.parseInt("0" + name.group(2));
    }
    return name.group(1) == null ? 32 : Integer.parseInt(name.group(1)) / 8;
  }
}
