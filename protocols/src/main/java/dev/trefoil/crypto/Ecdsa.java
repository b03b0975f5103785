package dev.trefoil.crypto;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.group.Group;
import dev.trefoil.internal.group.ScalarField;
import dev.trefoil.internal.scheme.EcdsaSignature;
import dev.trefoil.internal.scheme.KeyRecovery;
import dev.trefoil.internal.weierstrass.TunedGroup;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import java.security.InvalidKeyException;
import java.security.SignatureException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * ECDSA signatures. By default they are DER, over SHA-256, SHA-384 or SHA-512, whichever fits the
 * curve, with an RFC 6979 nonce that is hedged with randomness. {@link #signer} and {@link
 * #verifier} offer streams, ready digests and the other choices.
 */
public final class Ecdsa {
  private static final int ETHEREUM_V = 27;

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
    Group group = TunedGroup.of(curve);
    int last = Math.max(0, recoverable.length - 1);
    EcdsaSignature signature =
        EcdsaSignature.fromFixedWidth(group.scalars(), Arrays.copyOf(recoverable, last));
    if (signature == null) {
      return Optional.empty();
    }
    int id = recoverable[last] & 0xff;
    boolean offset = (id == ETHEREUM_V || id == ETHEREUM_V + 1) && id >= KeyRecovery.idCount(group);
    return recover(curve, digest, signature, offset ? id - ETHEREUM_V : id);
  }

  /**
   * Returns every key under which a signature, in DER or as r ‖ s, is good for the digest: nearly
   * always two, and none if it is malformed.
   */
  public static List<EcPublicKey> recoverAll(EllipticCurve curve, byte[] digest, byte[] encoded) {
    Group group = TunedGroup.of(curve);
    EcdsaSignature signature = EcdsaSignature.fromDer(group.scalars(), encoded);
    if (signature == null && !EcdsaSignature.isCutDer(encoded)) {
      signature = EcdsaSignature.fromFixedWidth(group.scalars(), encoded);
    }
    List<EcPublicKey> keys = new ArrayList<>();
    for (int id = 0; signature != null && id < KeyRecovery.idCount(group); id++) {
      recover(curve, digest, signature, id).ifPresent(keys::add);
    }
    return List.copyOf(keys);
  }

  private static Optional<EcPublicKey> recover(
      EllipticCurve curve, byte[] digest, EcdsaSignature signature, int id) {
    AffinePoint key = KeyRecovery.recoverVartime(TunedGroup.of(curve), digest, signature, id);
    try {
      return key == null ? Optional.empty() : Optional.of(EcPublicKey.decode(curve, key.encode()));
    } catch (InvalidKeyException e) {
      throw new IllegalStateException("a sum of group elements left the group", e);
    }
  }
}
