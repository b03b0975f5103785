package dev.trefoil.crypto;

import dev.trefoil.hash.Hash;
import dev.trefoil.internal.group.ScalarField;
import dev.trefoil.internal.scheme.EcdsaSignature;
import dev.trefoil.internal.scheme.KeyAccess;
import dev.trefoil.keys.EcPublicKey;
import java.io.IOException;
import java.io.InputStream;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Verifies against one key. It is immutable, thread-safe and serializable: each choice returns a
 * new verifier. A signature that is malformed, out of range or wrong gives {@code false}, never an
 * exception.
 *
 * @serial exclude
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know @serial on a class.
public final class EcdsaVerifier implements Serializable {
  private static final long serialVersionUID = 1L;

  // These fields, by name, are the serialized form. The key validates itself.
  private final EcPublicKey key;
  private final Hash hash;
  private final boolean lowS;
  private final boolean fixedWidth;

  EcdsaVerifier(EcPublicKey key) {
    this(key, Hash.fitting(key.curve().order().bitLength()), false, false);
  }

  private EcdsaVerifier(EcPublicKey key, Hash hash, boolean lowS, boolean fixedWidth) {
    this.key = key;
    this.hash = hash;
    this.lowS = lowS;
    this.fixedWidth = fixedWidth;
  }

  /** Uses this hash for messages, instead of the one that fits the curve. */
  public EcdsaVerifier withHash(Hash other) {
    return new EcdsaVerifier(key, Objects.requireNonNull(other), lowS, fixedWidth);
  }

  /** Refuses an s above n/2, so that nobody can turn one good signature into a second. */
  public EcdsaVerifier lowS() {
    return new EcdsaVerifier(key, hash, true, fixedWidth);
  }

  /** Takes signatures as r ‖ s (IEEE P1363, JOSE, WebCrypto) instead of DER. */
  public EcdsaVerifier fixedWidth() {
    return new EcdsaVerifier(key, hash, lowS, true);
  }

  /** Tells whether the signature is good for a message. */
  public boolean verify(byte[] message, byte[] signature) {
    return verifyDigest(hash.digest(message), signature);
  }

  /** Tells whether the signature is good for the rest of a stream, which stays open. */
  public boolean verify(InputStream message, byte[] signature) throws IOException {
    return verifyDigest(hash.digest(message), signature);
  }

  /**
   * Tells whether the signature is good for a digest. Compute that digest yourself: anyone can
   * forge a signature for a digest that they are free to choose.
   */
  public boolean verifyDigest(byte[] digest, byte[] signature) {
    PendingSignature pending = PendingSignature.ofDigest(this, digest, signature).orElse(null);
    return pending != null && pending.holds();
  }

  EcPublicKey key() {
    return key;
  }

  Hash hash() {
    return hash;
  }

  /** Returns null for a signature that is malformed, out of range, or high when that is refused. */
  @Nullable EcdsaSignature parse(byte[] signature) {
    ScalarField scalars = KeyAccess.get().group(key).scalars();
    EcdsaSignature parsed =
        fixedWidth
            ? EcdsaSignature.fromFixedWidth(scalars, signature)
            : EcdsaSignature.fromDer(scalars, signature);
    return parsed == null || (lowS && parsed.s().isHigh()) ? null : parsed;
  }

  private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
    in.defaultReadObject();
    if (key == null || hash == null) {
      throw new InvalidObjectException("the serialized verifier lacks its key or its hash");
    }
  }
}
