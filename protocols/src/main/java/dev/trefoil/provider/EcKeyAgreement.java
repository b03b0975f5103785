package dev.trefoil.provider;

import dev.trefoil.crypto.Ecdh;
import dev.trefoil.internal.io.Bytes;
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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.crypto.KeyAgreementSpi;
import javax.crypto.SecretKey;
import javax.crypto.ShortBufferException;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** ECDH for {@code KeyAgreement}. A call that fails changes nothing. */
final class EcKeyAgreement extends KeyAgreementSpi {
  /** Group 1 is a size in bits. Group 2 is the tens of NIST's identifier, which go by size. */
  private static final String AES =
      "(?i)AES(?:\\[(128|192|256)])?|(?:OID\\.)?2\\.16\\.840\\.1\\.101\\.3\\.4\\.1\\.([24]?)[1-8]";

  private @Nullable EcSecretKey own;

  /** The result, from {@code doPhase} until it is fetched. */
  private byte @Nullable [] secret;

  @Override
  protected void engineInit(Key key, SecureRandom unused) throws InvalidKeyException {
    if (!(key instanceof PrivateKey privateKey)) {
      throw new InvalidKeyException("ECDH starts with your own private key");
    }
    own = EcSecretKey.from(privateKey);
    secret = null;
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
  protected @Nullable Key engineDoPhase(Key key, boolean lastPhase) throws InvalidKeyException {
    if (own == null || secret != null || !lastPhase) {
      throw new IllegalStateException(
          "ECDH takes init, then doPhase once with lastPhase true, then generateSecret");
    }
    if (!(key instanceof PublicKey peer)) {
      throw new InvalidKeyException("doPhase takes the other side's public key");
    }
    try {
      secret = Ecdh.agree(own, EcPublicKey.from(peer));
    } catch (IllegalArgumentException e) {
      throw new InvalidKeyException(e.getMessage(), e);
    }
    return null;
  }

  private byte[] pending() {
    if (secret == null) {
      throw new IllegalStateException("call doPhase before each generateSecret");
    }
    return secret;
  }

  @Override
  protected byte[] engineGenerateSecret() {
    byte[] result = pending();
    secret = null;
    return result;
  }

  @Override
  protected int engineGenerateSecret(byte[] out, int offset) throws ShortBufferException {
    byte[] result = pending();
    if (out.length - offset < result.length) {
      throw new ShortBufferException("the secret needs " + result.length + " bytes");
    }
    System.arraycopy(result, 0, out, offset, result.length);
    Bytes.wipe(engineGenerateSecret());
    return result.length;
  }

  /** An AES key is the start of the secret, as Bouncy Castle defines it. */
  @Override
  protected SecretKey engineGenerateSecret(String algorithm)
      throws NoSuchAlgorithmException, InvalidKeyException {
    boolean whole =
        "TlsPremasterSecret".equalsIgnoreCase(algorithm) || "Generic".equalsIgnoreCase(algorithm);
    int length = whole ? pending().length : aesBytes(algorithm);
    if (pending().length < length) {
      throw new InvalidKeyException(
          "this AES key needs a curve of at least " + 8 * length + " bits; ask for AES[128]");
    }
    SecretKey key = new SecretKeySpec(pending(), 0, length, whole ? algorithm : "AES");
    Bytes.wipe(engineGenerateSecret());
    return key;
  }

  private static int aesBytes(String algorithm) throws NoSuchAlgorithmException {
    Matcher name = Pattern.compile(AES).matcher(String.valueOf(algorithm));
    if (!name.matches()) {
      throw new NoSuchAlgorithmException(
          "ECDH makes no " + algorithm + " key; pass generateSecret()'s bytes to a KDF");
    }
    if (name.group(2) != null) {
      return 16 + 4 * Integer.parseInt("0" + name.group(2));
    }
    return name.group(1) == null ? 32 : Integer.parseInt(name.group(1)) / 8;
  }
}
