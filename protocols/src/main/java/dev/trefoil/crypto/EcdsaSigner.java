package dev.trefoil.crypto;

import dev.trefoil.hash.Hash;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.internal.scheme.EcdsaScheme;
import dev.trefoil.internal.scheme.EcdsaSignature;
import dev.trefoil.internal.scheme.Hedge;
import dev.trefoil.internal.scheme.KeyAccess;
import dev.trefoil.internal.scheme.KeyRecovery;
import dev.trefoil.keys.EcSecretKey;
import java.io.IOException;
import java.io.InputStream;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.Objects;

/**
 * Signs with one key. It is immutable, thread-safe and serializable: each choice returns a new
 * signer. Its serialized form holds the secret key, unencrypted.
 *
 * <pre>{@code
 * byte[] signature = Ecdsa.signer(key).deterministic().lowS().sign(message);
 * }</pre>
 *
 * @serial exclude
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know @serial on a class.
public final class EcdsaSigner implements Serializable {
  private static final long serialVersionUID = 1L;

  // These fields, by name, are the serialized form. The key validates itself.
  private final EcSecretKey key;
  private final Hash hash;
  private final boolean deterministic;
  private final boolean lowS;
  private final boolean fixedWidth;

  EcdsaSigner(EcSecretKey key) {
    this(key, Hash.fitting(key.curve().order().bitLength()), false, false, false);
  }

  private EcdsaSigner(
      EcSecretKey key, Hash hash, boolean deterministic, boolean lowS, boolean fixedWidth) {
    this.key = key;
    this.hash = hash;
    this.deterministic = deterministic;
    this.lowS = lowS;
    this.fixedWidth = fixedWidth;
  }

  /** Uses this hash for messages and nonces, instead of the one that fits the curve. */
  public EcdsaSigner withHash(Hash other) {
    return new EcdsaSigner(key, Objects.requireNonNull(other), deterministic, lowS, fixedWidth);
  }

  /** Signs exactly as RFC 6979 does, so that one key and message always give the same bytes. */
  public EcdsaSigner deterministic() {
    return new EcdsaSigner(key, hash, true, lowS, fixedWidth);
  }

  /** Keeps s at most n/2, as Bitcoin and Ethereum demand. Every verifier accepts that. */
  public EcdsaSigner lowS() {
    return new EcdsaSigner(key, hash, deterministic, true, fixedWidth);
  }

  /** Returns signatures as r ‖ s (IEEE P1363, JOSE, WebCrypto) instead of DER. */
  public EcdsaSigner fixedWidth() {
    return new EcdsaSigner(key, hash, deterministic, lowS, true);
  }

  /** Signs a message. */
  public byte[] sign(byte[] message) {
    return signDigest(hash.digest(message));
  }

  /** Signs the rest of a stream, in constant memory, and leaves it open. */
  public byte[] sign(InputStream message) throws IOException {
    return signDigest(hash.digest(message));
  }

  /**
   * Signs a digest that the caller computed with a secure hash. Only its leading bits count, as
   * many as the curve's order has, so never pass a message here.
   */
  public byte[] signDigest(byte[] digest) {
    return encode(signed(digest).signature());
  }

  /**
   * Signs a digest and returns r ‖ s ‖ id for {@link Ecdsa#recover}. The last byte is the recovery
   * id, nearly always 0 or 1; Ethereum's older v is 27 more.
   */
  public byte[] signDigestRecoverable(byte[] digest) {
    EcdsaScheme.Signed signed = signed(digest);
    int id = KeyRecovery.idVartime(KeyAccess.get().group(key), signed.noncePoint());
    int flip = lowS && signed.signature().s().isHigh() ? 1 : 0;
    return Bytes.concat(
        normalized(signed.signature()).toFixedWidth(), new byte[] {(byte) (id ^ flip)});
  }

  private EcdsaScheme.Signed signed(byte[] digest) {
    KeyAccess keys = KeyAccess.get();
    return EcdsaScheme.sign(keys.group(key), keys.scalar(key), digest, hash, hedge());
  }

  EcSecretKey key() {
    return key;
  }

  Hash hash() {
    return hash;
  }

  byte[] hedge() {
    return deterministic ? Hedge.none() : Hedge.fresh();
  }

  byte[] encode(EcdsaSignature signature) {
    return fixedWidth ? normalized(signature).toFixedWidth() : normalized(signature).toDer();
  }

  private EcdsaSignature normalized(EcdsaSignature signature) {
    return lowS ? signature.withLowS() : signature;
  }

  private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
    in.defaultReadObject();
    if (key == null || hash == null) {
      throw new InvalidObjectException("the serialized signer lacks its key or its hash");
    }
  }
}
