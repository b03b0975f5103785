package dev.trefoil.crypto;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.group.Group;
import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.group.ScalarField;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.internal.scheme.EcdsaScheme;
import dev.trefoil.internal.scheme.EcdsaSignature;
import dev.trefoil.internal.scheme.KeyAccess;
import dev.trefoil.internal.scheme.KeyRecovery;
import dev.trefoil.internal.weierstrass.TunedGroup;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import java.security.SignatureException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * ECDSA signatures. By default they are DER, over SHA-256, SHA-384 or SHA-512, whichever fits the
 * curve, with an RFC 6979 nonce that is hedged with randomness. {@link #signer} and {@link
 * #verifier} offer streams, ready digests and the other choices.
 */
public final class Ecdsa {

  private Ecdsa() {}

  /** Signs a message. */
  public static byte[] sign(EcSecretKey key, byte[] message) {
    return signer(key).sign(message);
  }

  /** Tells whether a signature is good. One that is malformed or out of range is simply not. */
  public static boolean verify(EcPublicKey key, byte[] message, byte[] signature) {
    return verifier(key).verify(message, signature);
  }

  /** Returns a signer with the defaults. */
  public static EcdsaSigner signer(EcSecretKey key) {
    return new EcdsaSigner(key);
  }

  /** Returns a verifier with the defaults. */
  public static EcdsaVerifier verifier(EcPublicKey key) {
    return new EcdsaVerifier(key);
  }

  /**
   * Converts DER to r ‖ s, each as wide as the curve's order (IEEE P1363, JOSE, WebCrypto).
   *
   * @throws SignatureException unless the input is strict DER with r and s between 1 and n − 1
   */
  public static byte[] toFixedWidth(EllipticCurve curve, byte[] der) throws SignatureException {
    ScalarField scalars = TunedGroup.of(curve).scalars();
    EcdsaSignature parsed = EcdsaSignature.fromDer(scalars, der);
    if (parsed == null) {
      throw refusal("DER", curve, EcdsaSignature.faultOfDer(scalars, der));
    }
    return parsed.toFixedWidth();
  }

  /**
   * Converts r ‖ s to DER.
   *
   * @throws SignatureException unless r and s have the order's width and lie between 1 and n − 1
   */
  public static byte[] toDer(EllipticCurve curve, byte[] fixedWidth) throws SignatureException {
    ScalarField scalars = TunedGroup.of(curve).scalars();
    EcdsaSignature parsed = EcdsaSignature.fromFixedWidth(scalars, fixedWidth);
    if (parsed == null) {
      throw refusal("fixed-width", curve, EcdsaSignature.faultOfFixedWidth(scalars, fixedWidth));
    }
    return parsed.toDer();
  }

  private static SignatureException refusal(String form, EllipticCurve curve, String fault) {
    return new SignatureException(
        "this is not a " + form + " signature on " + curve.name() + ": " + fault);
  }

  /**
   * Returns the key that a signature from {@link EcdsaSigner#signDigestRecoverable} names, or
   * nothing if it is malformed. Almost any signature yields some key for any digest, so compare the
   * result with the key or address that you expect. A last byte of 27 or 28, as Ethereum writes it,
   * stands for 0 or 1, unless the curve's cofactor is so large that it is an id itself.
   */
  public static Optional<EcPublicKey> recover(
      EllipticCurve curve, byte[] digest, byte[] recoverable) {
    return Recovery.parse(TunedGroup.of(curve), digest, recoverable, false)
        .flatMap(one -> one.key(curve));
  }

  /** Does the same, but refuses an s above n/2, as Ethereum's transactions do. */
  public static Optional<EcPublicKey> recoverLowS(
      EllipticCurve curve, byte[] digest, byte[] recoverable) {
    return Recovery.parse(TunedGroup.of(curve), digest, recoverable, true)
        .flatMap(one -> one.key(curve));
  }

  /**
   * Returns every key under which a signature, in DER or as r ‖ s, is good for the digest: nearly
   * always two, and none if it is malformed.
   */
  public static List<EcPublicKey> recoverAll(EllipticCurve curve, byte[] digest, byte[] encoded) {
    Group group = TunedGroup.of(curve);
    EcdsaSignature signature = eitherForm(group.scalars(), encoded);
    Scalar z = EcdsaScheme.digestToScalar(group.scalars(), digest);
    List<EcPublicKey> keys = new ArrayList<>();
    for (int id = 0; signature != null && id < KeyRecovery.idCount(group); id++) {
      new Recovery(z, signature, id).key(curve).ifPresent(keys::add);
    }
    return List.copyOf(keys);
  }

  /**
   * Returns a signature, in DER or as r ‖ s, in the same form with s at most n/2. It verifies just
   * as well. Key services often return the other s, which Bitcoin and Ethereum refuse.
   *
   * @throws SignatureException if it is malformed
   */
  public static byte[] lowerS(EllipticCurve curve, byte[] encoded) throws SignatureException {
    EcdsaSignature signature = require(curve, encoded);
    return Arrays.equals(signature.toDer(), encoded)
        ? signature.withLowS().toDer()
        : signature.withLowS().toFixedWidth();
  }

  /**
   * Finds the recovery id of a signature, in DER or as r ‖ s, and returns r ‖ s ‖ id for {@link
   * #recover}. It keeps s as it is, so call {@link #lowerS} first.
   *
   * @throws SignatureException if it is malformed, or is not this key's signature of this digest
   */
  public static byte[] toRecoverable(EcPublicKey key, byte[] digest, byte[] encoded)
      throws SignatureException {
    Group group = KeyAccess.get().group(key);
    EcdsaSignature signature = require(key.curve(), encoded);
    Scalar z = EcdsaScheme.digestToScalar(group.scalars(), digest);
    for (int id = 0; id < KeyRecovery.idCount(group); id++) {
      if (KeyAccess.get().point(key).equals(KeyRecovery.recoverVartime(group, z, signature, id))) {
        return Bytes.concat(signature.toFixedWidth(), new byte[] {(byte) id});
      }
    }
    throw new SignatureException("this is not that key's signature of that digest");
  }

  private static EcdsaSignature require(EllipticCurve curve, byte[] encoded)
      throws SignatureException {
    ScalarField scalars = TunedGroup.of(curve).scalars();
    EcdsaSignature signature = eitherForm(scalars, encoded);
    if (signature == null && encoded.length == 2 * scalars.byteLength() + 1) {
      throw refusal(
          "DER or fixed-width",
          curve,
          "it has one byte more than r and s; leave out the recovery id");
    }
    if (signature == null) {
      throw encoded.length == 2 * scalars.byteLength()
          ? refusal("fixed-width", curve, EcdsaSignature.faultOfFixedWidth(scalars, encoded))
          : refusal("DER", curve, EcdsaSignature.faultOfDer(scalars, encoded));
    }
    return signature;
  }

  private static @Nullable EcdsaSignature eitherForm(ScalarField scalars, byte[] encoded) {
    EcdsaSignature signature = EcdsaSignature.fromDer(scalars, encoded);
    return signature != null || EcdsaSignature.isCutDer(encoded)
        ? signature
        : EcdsaSignature.fromFixedWidth(scalars, encoded);
  }
}
