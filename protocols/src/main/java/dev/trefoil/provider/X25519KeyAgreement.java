package dev.trefoil.provider;

import dev.trefoil.crypto.X25519;
import dev.trefoil.internal.scheme.Randomness;
import dev.trefoil.keys.X25519PublicKey;
import dev.trefoil.keys.X25519SecretKey;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.NamedParameterSpec;
import java.util.Objects;
import javax.crypto.KeyAgreement;
import javax.crypto.SecretKey;
import javax.crypto.ShortBufferException;
import org.jspecify.annotations.Nullable;

/** XDH for {@code KeyAgreement}. Each {@code init} decides afresh who computes. */
final class X25519KeyAgreement extends TwoPartyAgreement {
  private final Curve25519Service service;
  private @Nullable X25519SecretKey own;
  private @Nullable KeyAgreement delegate;

  X25519KeyAgreement(Curve25519Service service) {
    this.service = service;
  }

  @Override
  protected void engineInit(Key key, @Nullable SecureRandom random) throws InvalidKeyException {
    init(key, null, random);
  }

  @Override
  protected void engineInit(
      Key key, @Nullable AlgorithmParameterSpec parameters, @Nullable SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    try {
      init(key, parameters, random);
    } catch (InvalidKeyException e) {
      boolean unknown = parameters != null && !service.isNamedBy(parameters) && !isX448(parameters);
      if (unknown && key instanceof PrivateKey && !(e.getCause() instanceof InvalidKeyException)) {
        throw new InvalidAlgorithmParameterException(e.getMessage(), e.getCause());
      }
      throw e;
    }
  }

  private static boolean isX448(AlgorithmParameterSpec parameters) {
    return parameters instanceof NamedParameterSpec named
        && named.getName().equalsIgnoreCase("X448");
  }

  private void init(
      Key key, @Nullable AlgorithmParameterSpec parameters, @Nullable SecureRandom random)
      throws InvalidKeyException {
    if (!(key instanceof PrivateKey privateKey)) {
      throw new InvalidKeyException("XDH starts with your own private key");
    }
    String reason = "X25519 takes no parameters but its own name";
    try {
      X25519SecretKey taken = X25519SecretKey.from(privateKey);
      if (parameters == null || service.isNamedBy(parameters)) {
        own = taken;
        delegate = null;
        start();
        return;
      }
    } catch (InvalidKeyException notOurs) {
      reason = notOurs.getMessage();
    }
    delegate =
        service.passOn(
            (name, provider) -> {
              KeyAgreement other = KeyAgreement.getInstance(name, provider);
              other.init(key, parameters, Randomness.orSystem(random));
              return other;
            },
            reason,
            InvalidKeyException::new);
    own = null;
    start();
  }

  @Override
  byte[] agree(PublicKey peer) throws InvalidKeyException {
    return X25519.agree(Objects.requireNonNull(own), X25519PublicKey.from(peer));
  }

  @Override
  int aesBytes(String algorithm) throws NoSuchAlgorithmException {
    throw noSuchKey(algorithm);
  }

  @Override
  protected @Nullable Key engineDoPhase(Key key, boolean lastPhase) throws InvalidKeyException {
    return delegate != null
        ? delegate.doPhase(key, lastPhase)
        : super.engineDoPhase(key, lastPhase);
  }

  @Override
  protected byte[] engineGenerateSecret() {
    return delegate != null ? delegate.generateSecret() : super.engineGenerateSecret();
  }

  @Override
  protected int engineGenerateSecret(byte[] out, int offset) throws ShortBufferException {
    return delegate != null
        ? delegate.generateSecret(out, offset)
        : super.engineGenerateSecret(out, offset);
  }

  @Override
  protected SecretKey engineGenerateSecret(String algorithm)
      throws NoSuchAlgorithmException, InvalidKeyException {
    return delegate != null
        ? delegate.generateSecret(algorithm)
        : super.engineGenerateSecret(algorithm);
  }
}
