package dev.trefoil.provider;

import dev.trefoil.internal.io.Bytes;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.PublicKey;
import javax.crypto.KeyAgreementSpi;
import javax.crypto.SecretKey;
import javax.crypto.ShortBufferException;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** The order of a {@code KeyAgreement}'s calls. A call that fails changes nothing. */
abstract class TwoPartyAgreement extends KeyAgreementSpi {
  private boolean started;

  /** The result, from {@code doPhase} until it is fetched. */
  private byte @Nullable [] secret;

  /** Returns the secret shared with a peer. Called only after {@link #start}. */
  abstract byte[] agree(PublicKey peer) throws InvalidKeyException;

  /** Returns how many of the secret's first bytes make the AES key of that name. */
  abstract int aesBytes(String algorithm) throws NoSuchAlgorithmException;

  final void start() {
    started = true;
    secret = null;
  }

  @Override
  protected @Nullable Key engineDoPhase(Key key, boolean lastPhase) throws InvalidKeyException {
    if (!started || secret != null || !lastPhase) {
      throw new IllegalStateException(
          "a key agreement takes init, then doPhase once with lastPhase true, then generateSecret");
    }
    if (!(key instanceof PublicKey peer)) {
      throw new InvalidKeyException("doPhase takes the other side's public key");
    }
    secret = agree(peer);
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

  static NoSuchAlgorithmException noSuchKey(String algorithm) {
    return new NoSuchAlgorithmException(
        "this agreement makes no " + algorithm + " key; pass generateSecret()'s bytes to a KDF");
  }
}
