package dev.trefoil.provider;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.hash.Hash;
import dev.trefoil.internal.encoding.CurveSpec;
import dev.trefoil.internal.group.ScalarField;
import dev.trefoil.internal.scheme.EcdsaScheme;
import dev.trefoil.internal.scheme.EcdsaSignature;
import dev.trefoil.internal.scheme.Hedge;
import dev.trefoil.internal.scheme.KeyAccess;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.provider.SignatureService.Variant;
import java.nio.ByteBuffer;
import java.security.AlgorithmParameters;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.InvalidParameterException;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.SignatureException;
import java.security.SignatureSpi;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.ECParameterSpec;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * ECDSA for {@code Signature}. A failed {@code init} changes nothing. Signing and verifying take
 * the digest first, so the object is ready for the next message however they end.
 */
final class EcSignature extends SignatureSpi {
  private final Hash nonceHash;
  private final Variant variant;
  private final MessageDigest message;
  private @Nullable EcSecretKey secretKey;
  private @Nullable EcPublicKey publicKey;
  private @Nullable SecureRandom random;

  /** The curve that {@code setParameter} named, which the key must then be on. */
  private @Nullable EllipticCurve required;

  EcSignature(@Nullable Hash hash, Variant variant) {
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
    EcSecretKey own = EcSecretKey.from(key);
    start(own.curve());
    secretKey = own;
    random = source;
  }

  @Override
  protected void engineInitVerify(PublicKey key) throws InvalidKeyException {
    EcPublicKey own = EcPublicKey.from(key);
    start(own.curve());
    publicKey = own;
  }

  private void start(EllipticCurve curve) throws InvalidKeyException {
    if (differ(required, curve)) {
      throw new InvalidKeyException("the key is not on the curve that setParameter named");
    }
    secretKey = null;
    publicKey = null;
    message.reset();
  }

  @Override
  protected void engineUpdate(byte value) {
    message.update(value);
  }

  @Override
  protected void engineUpdate(byte[] bytes, int offset, int length) {
    message.update(bytes, offset, length);
  }

  @Override
  protected void engineUpdate(ByteBuffer bytes) {
    message.update(bytes);
  }

  @Override
  protected byte[] engineSign() {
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
            "the signature is not strict DER; for r and s side by side, use an algorithm whose name"
                + " ends in inP1363Format");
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
    EllipticCurve curve = parameters instanceof ECParameterSpec ec ? CurveSpec.curveOf(ec) : null;
    if ((parameters != null && curve == null)
        || (secretKey != null && differ(curve, secretKey.curve()))
        || (publicKey != null && differ(curve, publicKey.curve()))) {
      throw new InvalidAlgorithmParameterException(
          "ECDSA takes no parameters but the ECParameterSpec of its key");
    }
    required = curve;
  }

  private static boolean differ(@Nullable EllipticCurve named, EllipticCurve curve) {
    return named != null && !named.weierstrass().equals(curve.weierstrass());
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
