package dev.trefoil.provider;

import dev.trefoil.crypto.Ed25519;
import dev.trefoil.internal.edwards.EdwardsKey;
import dev.trefoil.internal.encoding.Rfc8410;
import dev.trefoil.internal.scheme.Ed25519Scheme;
import dev.trefoil.internal.scheme.KeyAccess;
import dev.trefoil.keys.Ed25519PublicKey;
import dev.trefoil.keys.Ed25519SecretKey;
import java.io.ByteArrayOutputStream;
import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.InvalidParameterException;
import java.security.Key;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.Signature;
import java.security.SignatureException;
import java.security.SignatureSpi;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.EdDSAParameterSpec;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * EdDSA for {@code Signature}. The key and the variant may come in either order, and each change of
 * one decides afresh who computes. A call that fails changes nothing, except that signing and
 * verifying leave the object ready for the next message however they end.
 */
final class Ed25519Signature extends SignatureSpi {
  private static final String PLAIN_ONLY = "Trefoil computes Ed25519 without prehash or context";

  private final Curve25519Service service;
  private boolean signing;

  /** In our own class, unless there is a delegate. */
  private @Nullable Key key;

  /** Null for plain signatures. */
  private @Nullable EdDSAParameterSpec variant;

  private @Nullable Signature delegate;

  /** Null between messages. Both sides hash something before it that they learn only after it. */
  private @Nullable ByteArrayOutputStream message;

  Ed25519Signature(Curve25519Service service) {
    this.service = service;
  }

  @Override
  protected void engineInitSign(PrivateKey given) throws InvalidKeyException {
    start(given, true, variant);
  }

  @Override
  protected void engineInitVerify(PublicKey given) throws InvalidKeyException {
    start(given, false, variant);
  }

  private void start(Key given, boolean sign, @Nullable EdDSAParameterSpec wanted)
      throws InvalidKeyException {
    String reason = wanted == null ? null : PLAIN_ONLY;
    Key taken = given;
    if (reason == null) {
      try {
        taken =
            sign
                ? Ed25519SecretKey.from((PrivateKey) given)
                : Ed25519PublicKey.from((PublicKey) given);
      } catch (InvalidKeyException notOurs) {
        reason = String.valueOf(notOurs.getMessage());
      }
    }
    delegate =
        reason == null
            ? null
            : service.passOn(
                (name, provider) -> started(name, provider, given, sign, wanted),
                reason,
                InvalidKeyException::new);
    key = taken;
    signing = sign;
    variant = wanted;
    message = null;
  }

  private static Signature started(
      String name, Provider provider, Key key, boolean sign, @Nullable EdDSAParameterSpec wanted)
      throws GeneralSecurityException {
    Signature other = Signature.getInstance(name, provider);
    if (wanted != null) {
      other.setParameter(wanted);
    }
    if (sign) {
      other.initSign((PrivateKey) key);
    } else {
      other.initVerify((PublicKey) key);
    }
    return other;
  }

  @Override
  protected void engineSetParameter(@Nullable AlgorithmParameterSpec parameters)
      throws InvalidAlgorithmParameterException {
    if (parameters == null) {
      return;
    }
    if (!(parameters instanceof EdDSAParameterSpec spec)) {
      throw new InvalidAlgorithmParameterException(
          "EdDSA takes no parameters but an EdDSAParameterSpec");
    }
    if (message != null) {
      throw new InvalidParameterException("set the parameters before the message's first update");
    }
    EdDSAParameterSpec wanted = spec.isPrehash() || spec.getContext().isPresent() ? spec : null;
    if (key == null) {
      variant = wanted;
      return;
    }
    try {
      start(key, signing, wanted);
    } catch (InvalidKeyException e) {
      throw new InvalidAlgorithmParameterException(e.getMessage(), e);
    }
  }

  @Override
  protected void engineUpdate(byte value) throws SignatureException {
    engineUpdate(new byte[] {value}, 0, 1);
  }

  @Override
  protected void engineUpdate(byte[] bytes, int offset, int length) throws SignatureException {
    if (message == null) {
      message = new ByteArrayOutputStream();
    }
    if (delegate != null) {
      delegate.update(bytes, offset, length);
    } else {
      message.write(bytes, offset, length);
    }
  }

  private byte[] takeMessage() {
    ByteArrayOutputStream whole = message;
    message = null;
    return whole == null ? new byte[0] : whole.toByteArray();
  }

  @Override
  protected byte[] engineSign() throws SignatureException {
    byte[] whole = takeMessage();
    return delegate != null
        ? delegate.sign()
        : Ed25519.sign((Ed25519SecretKey) Objects.requireNonNull(key), whole);
  }

  @Override
  protected boolean engineVerify(byte @Nullable [] signature) throws SignatureException {
    byte[] whole = takeMessage();
    if (delegate != null) {
      return verifyBy(delegate, signature);
    }
    if (signature == null) {
      throw new SignatureException("the signature is null");
    }
    Ed25519PublicKey own = (Ed25519PublicKey) Objects.requireNonNull(key);
    KeyAccess keys = KeyAccess.get();
    Ed25519PublicKey best = keys.edwards(own).isPrepared() ? own : PreparedKeys.SHARED.find(own);
    if (!Ed25519.verify(best, whole, signature)) {
      refuseIfMalformed(signature);
      return false;
    }
    if (!keys.edwards(best).isPrepared()) {
      PreparedKeys.SHARED.countMiss(own);
    }
    return true;
  }

  /** SunEC keeps the message when it throws, and would fail the next signature too. */
  private boolean verifyBy(Signature other, byte @Nullable [] signature) throws SignatureException {
    try {
      return other.verify(signature);
    } catch (SignatureException malformed) {
      try {
        other.initVerify((PublicKey) key);
      } catch (InvalidKeyException e) {
        malformed.addSuppressed(e);
      }
      throw malformed;
    }
  }

  /** These are the faults for which the JDK throws, where a wrong signature is merely false. */
  private static void refuseIfMalformed(byte[] signature) throws SignatureException {
    if (signature.length != 2 * Rfc8410.BYTES) {
      throw new SignatureException("an Ed25519 signature has 64 bytes, not " + signature.length);
    }
    if (Ed25519Scheme.response(signature) == null) {
      throw new SignatureException("the signature's S is not below the order of the group");
    }
    if (EdwardsKey.decode(Arrays.copyOf(signature, Rfc8410.BYTES)) == null) {
      throw new SignatureException("the signature's R is not the canonical encoding of a point");
    }
  }

  @Override
  protected @Nullable AlgorithmParameters engineGetParameters() {
    return null;
  }

  @Override
  @SuppressWarnings("deprecation") // Abstract in SignatureSpi.
  protected void engineSetParameter(String name, Object value) {
    throw new UnsupportedOperationException("EdDSA has no named parameters");
  }

  @Override
  @SuppressWarnings("deprecation") // Abstract in SignatureSpi.
  protected Object engineGetParameter(String name) {
    throw new UnsupportedOperationException("EdDSA has no named parameters");
  }
}
