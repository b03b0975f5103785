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
import javax.crypto.KeyAgreementSpi;
import javax.crypto.SecretKey;
import javax.crypto.ShortBufferException;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** ECDH for {@code KeyAgreement}. A call that fails changes nothing. */
final class EcKeyAgreement extends KeyAgreementSpi {
  private static final int AES_KEY_BYTES = 32;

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

  /** An AES key is the secret's first 32 bytes, as Bouncy Castle defines it. */
  @Override
  protected SecretKey engineGenerateSecret(String algorithm)
      throws NoSuchAlgorithmException, InvalidKeyException {
    boolean aes = "AES".equalsIgnoreCase(algorithm);
    if (!aes
        && !"TlsPremasterSecret".equalsIgnoreCase(algorithm)
        && !"Generic".equalsIgnoreCase(algorithm)) {
      throw new NoSuchAlgorithmException(
          "ECDH makes no " + algorithm + " key; pass generateSecret()'s bytes to a KDF");
    }
    byte[] result = pending();
    if (aes && result.length < AES_KEY_BYTES) {
      throw new InvalidKeyException("an AES key needs a curve of at least 256 bits");
    }
    SecretKey key = new SecretKeySpec(result, 0, aes ? AES_KEY_BYTES : result.length, algorithm);
    Bytes.wipe(engineGenerateSecret());
    return key;
  }
}
