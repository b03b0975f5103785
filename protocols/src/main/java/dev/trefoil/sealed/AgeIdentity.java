package dev.trefoil.sealed;

import dev.trefoil.internal.age.Bech32;
import dev.trefoil.internal.age.HpkeUnwrapper;
import dev.trefoil.internal.age.Unwrapper;
import dev.trefoil.internal.age.X25519Unwrapper;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.keys.Ed25519SecretKey;
import dev.trefoil.keys.X25519SecretKey;
import java.security.InvalidKeyException;

/** A secret key that opens sealed files. Immutable and thread-safe. */
public final class AgeIdentity {
  final Unwrapper unwrapper;

  private AgeIdentity(Unwrapper unwrapper) {
    this.unwrapper = unwrapper;
  }

  /**
   * Returns the identity for a key.
   *
   * @throws IllegalArgumentException if the curve has fewer than 256 bits
   */
  public static AgeIdentity of(EcSecretKey key) {
    return new AgeIdentity(new HpkeUnwrapper(key));
  }

  /** Returns the identity for an X25519 key, the kind that every age program can use. */
  public static AgeIdentity ofX25519(X25519SecretKey key) {
    return new AgeIdentity(new X25519Unwrapper(key));
  }

  /** Returns the identity for an Ed25519 key, which age calls {@code ssh-ed25519}. */
  public static AgeIdentity ofEd25519(Ed25519SecretKey key) {
    return new AgeIdentity(new X25519Unwrapper(key));
  }

  /** Makes an X25519 identity, the kind that every age program can use. */
  public static AgeIdentity generateX25519() {
    return ofX25519(X25519SecretKey.generate());
  }

  /**
   * Reads {@code AGE-SECRET-KEY-1…}.
   *
   * @throws InvalidKeyException with the reason, which never quotes the text
   */
  public static AgeIdentity parse(String text) throws InvalidKeyException {
    String key = text.strip();
    if (Bech32.hasPrefix(key, X25519Unwrapper.PREFIX)) {
      return ofX25519(X25519Unwrapper.decode(key));
    }
    if (key.startsWith("AGE-SECRET-KEY-PQ-") || key.startsWith("AGE-PLUGIN-")) {
      throw new InvalidKeyException(
          "post-quantum and plugin identities are not supported; use age itself");
    }
    throw key.startsWith(X25519Unwrapper.PREFIX)
        ? Bech32.mistyped()
        : new InvalidKeyException("this is not an age identity, which starts AGE-SECRET-KEY-1");
  }

  /** Returns the public half. */
  public AgeRecipient recipient() {
    return new AgeRecipient(unwrapper.wrapper());
  }

  /**
   * Returns the text that {@link #parse} reads.
   *
   * @throws IllegalStateException unless this is an X25519 identity; age has no text for the others
   */
  public String exportSecret() {
    if (unwrapper instanceof X25519Unwrapper x25519 && x25519.isNative()) {
      return x25519.exportSecret();
    }
    throw new IllegalStateException("only X25519 identities have a text; save the key as PEM");
  }

  /** Names the public half only. */
  @Override
  public String toString() {
    return "identity of " + recipient();
  }
}
