package dev.trefoil.provider;

import dev.trefoil.hash.Hash;
import dev.trefoil.internal.encoding.CurveSpec;
import dev.trefoil.internal.group.ScalarField;
import dev.trefoil.internal.scheme.EcdsaScheme;
import dev.trefoil.internal.scheme.EcdsaSignature;
import dev.trefoil.internal.scheme.Hedge;
import dev.trefoil.internal.scheme.KeyAccess;
import dev.trefoil.internal.scheme.Randomness;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.provider.SignatureService.Variant;
import java.nio.ByteBuffer;
import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.InvalidParameterException;
import java.security.Key;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.ProviderException;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.Signature;
import java.security.SignatureException;
import java.security.SignatureSpi;
import java.security.interfaces.ECKey;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.ECParameterSpec;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * ECDSA for {@code Signature}. A failed {@code init} changes nothing. Signing and verifying take
 * the digest first, so the object is ready for the next message however they end. A key on a curve
 * that we lack goes to one of the {@link EcService#fallbacks}.
 */
final class EcSignature extends SignatureSpi {
  private final Hash nonceHash;
  private final Variant variant;
  private final MessageDigest message;
  private final List<String> names;
  private @Nullable ECKey current;
  private @Nullable Signature delegate;
  private @Nullable EcSecretKey secretKey;
  private @Nullable EcPublicKey publicKey;
  private @Nullable SecureRandom random;

  /** The curve that {@code setParameter} named, which the key must then be on. */
  private @Nullable ECParameterSpec required;

  EcSignature(@Nullable Hash hash, Variant variant, List<String> names) {
    this.names = names;
    this.nonceHash = hash == null ? Hash.SHA256 : hash;
    this.variant = variant;
    this.message = hash == null ? new LeadingBytes() : hash.newDigest();
  }

  @Override
  protected void engineInitSign(PrivateKey key) throws InvalidKeyException {
    engineInitSign(key, null);
  }

  @Override
  protected void engineInitSign(PrivateKey key, @Nullable SecureRandom source)
      throws InvalidKeyException {
    if (!passOn(key, source)) {
      EcSecretKey own = EcSecretKey.from(key);
      start(own, null);
      secretKey = own;
      random = source;
    }
  }

  @Override
  protected void engineInitVerify(PublicKey key) throws InvalidKeyException {
    if (!passOn(key, null)) {
      EcPublicKey own = EcPublicKey.from(key);
      start(own, null);
      publicKey = own;
    }
  }

  /** Tells whether the key is on a curve that we lack, and another provider took it. */
  private boolean passOn(Key key, @Nullable SecureRandom source) throws InvalidKeyException {
    if (key instanceof EcSecretKey
        || key instanceof EcPublicKey
        || !(key instanceof ECKey foreign)
        || CurveSpec.curveOf(foreign.getParams()) != null) {
      return false;
    }
    for (Provider provider : EcService.fallbacks()) {
      for (String name : names) {
        Signature other;
        try {
          other = Signature.getInstance(name, provider);
          if (key instanceof PublicKey shown) {
            other.initVerify(shown);
          } else {
            other.initSign((PrivateKey) key, Randomness.orSystem(source));
          }
        } catch (GeneralSecurityException | IllegalArgumentException | ProviderException refused) {
          continue;
        }
        start(foreign, other);
        return true;
      }
    }
    return false;
  }

  private void start(ECKey key, @Nullable Signature taker) throws InvalidKeyException {
    if (differ(required, key)) {
      throw new InvalidKeyException("the key is not on the curve that setParameter named");
    }
    current = key;
    delegate = taker;
    secretKey = null;
    publicKey = null;
    message.reset();
  }

  @Override
  protected void engineUpdate(byte value) throws SignatureException {
    if (delegate != null) {
      delegate.update(value);
    } else {
      message.update(value);
    }
  }

  @Override
  protected void engineUpdate(byte[] bytes, int offset, int length) throws SignatureException {
    if (delegate != null) {
      delegate.update(bytes, offset, length);
    } else {
      message.update(bytes, offset, length);
    }
  }

  @Override
  protected void engineUpdate(ByteBuffer bytes) {
    if (delegate != null) {
      super.engineUpdate(bytes);
    } else {
      message.update(bytes);
    }
  }

  @Override
  protected byte[] engineSign() throws SignatureException {
    if (delegate != null) {
      return delegate.sign();
    }
    byte[] digest = message.digest();
    EcSecretKey key = Objects.requireNonNull(secretKey);
    byte[] hedge =
        variant == Variant.DETERMINISTIC
            ? Hedge.none()
            : random == null ? Hedge.fresh() : Hedge.from(random);
    KeyAccess keys = KeyAccess.get();
    EcdsaSignature signature =
        EcdsaScheme.sign(keys.group(key), keys.scalar(key), digest, nonceHash, hedge).signature();
    return variant == Variant.FIXED_WIDTH ? signature.toFixedWidth() : signature.toDer();
  }

  @Override
  protected boolean engineVerify(byte @Nullable [] bytes) throws SignatureException {
    if (delegate != null) {
      return delegate.verify(bytes);
    }
    byte[] digest = message.digest();
    if (bytes == null) {
      throw new SignatureException("the signature is null");
    }
    EcPublicKey key = Objects.requireNonNull(publicKey);
    KeyAccess keys = KeyAccess.get();
    ScalarField scalars = keys.group(key).scalars();
    boolean der = variant != Variant.FIXED_WIDTH;
    EcdsaSignature signature =
        der
            ? EcdsaSignature.fromDer(scalars, bytes)
            : EcdsaSignature.fromFixedWidth(scalars, bytes);
    if (signature == null) {
      if (der && !EcdsaSignature.isDer(bytes)) {
        throw new SignatureException(
            bytes.length == 2 * scalars.byteLength()
                ? "the signature is not strict DER; for r and s side by side, use an algorithm"
                    + " whose name ends in inP1363Format"
                : "the signature is not strict DER: " + EcdsaSignature.faultOfDer(scalars, bytes));
      }
      return false;
    }
    EcPublicKey best = keys.isPrepared(key) ? key : PreparedKeys.SHARED.find(key);
    boolean good = EcdsaScheme.verifyVartime(scalars, keys.verifier(best), digest, signature);
    if (good && !keys.isPrepared(best)) {
      PreparedKeys.SHARED.countMiss(key);
    }
    return good;
  }

  /** Some certificates name the curve beside the algorithm, and the JDK sets it before the key. */
  @Override
  protected void engineSetParameter(@Nullable AlgorithmParameterSpec parameters)
      throws InvalidAlgorithmParameterException {
    ECParameterSpec curve = parameters instanceof ECParameterSpec ec ? ec : null;
    if ((parameters != null && curve == null) || (current != null && differ(curve, current))) {
      throw new InvalidAlgorithmParameterException(
          "ECDSA takes no parameters but the ECParameterSpec of its key");
    }
    required = curve;
  }

  private static boolean differ(@Nullable ECParameterSpec named, ECKey key) {
    return named != null && !CurveSpec.sameNumbers(named, key.getParams());
  }

  @Override
  protected @Nullable AlgorithmParameters engineGetParameters() {
    return null;
  }

  @Override
  @SuppressWarnings("deprecation") // Abstract in SignatureSpi.
  protected void engineSetParameter(String name, Object value) {
    throw new InvalidParameterException("ECDSA has no named parameters");
  }

  @Override
  @SuppressWarnings("deprecation") // Abstract in SignatureSpi.
  protected Object engineGetParameter(String name) {
    throw new InvalidParameterException("ECDSA has no named parameters");
  }
}
