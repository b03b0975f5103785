package dev.trefoil.sealed;

import dev.trefoil.internal.age.Bech32;
import dev.trefoil.internal.age.HpkeWrapper;
import dev.trefoil.internal.age.SshWrapper;
import dev.trefoil.internal.age.Wrapper;
import dev.trefoil.internal.age.X25519Wrapper;
import dev.trefoil.internal.encoding.OpenSsh;
import dev.trefoil.keyfile.KeyFile;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.Ed25519PublicKey;
import dev.trefoil.keys.X25519PublicKey;
import java.security.InvalidKeyException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A public key that files can be sealed to, valid because it exists. Immutable. */
public final class AgeRecipient {
  final Wrapper wrapper;

  AgeRecipient(Wrapper wrapper) {
    this.wrapper = wrapper;
  }

  /**
   * Returns the recipient for a key. Other age programs can seal to P-256; only Trefoil knows the
   * stanza for the other curves.
   *
   * @throws IllegalArgumentException if the curve has fewer than 256 bits
   */
  public static AgeRecipient of(EcPublicKey key) {
    return new AgeRecipient(new HpkeWrapper(key));
  }

  /**
   * Returns the recipient for an X25519 key.
   *
   * @throws InvalidKeyException if its point has a small order
   */
  public static AgeRecipient ofX25519(X25519PublicKey key) throws InvalidKeyException {
    return new AgeRecipient(X25519Wrapper.of(key.encode()));
  }

  /**
   * Returns the recipient for an Ed25519 key, which age calls {@code ssh-ed25519}. Anyone who has
   * the key can tell that a file is sealed to it.
   *
   * @throws InvalidKeyException if its point has a small order
   */
  public static AgeRecipient ofEd25519(Ed25519PublicKey key) throws InvalidKeyException {
    return new AgeRecipient(SshWrapper.of(key));
  }

  /**
   * Reads {@code age1…} (X25519), {@code age1tag1…} (P-256), {@code age1trefoil1…} or an {@code
   * ssh-ed25519} line.
   *
   * @throws InvalidKeyException with the reason, which never quotes the text
   */
  public static AgeRecipient parse(String text) throws InvalidKeyException {
    String key = text.strip();
    if (Bech32.hasPrefix(key, X25519Wrapper.PREFIX)) {
      return new AgeRecipient(X25519Wrapper.parse(key));
    }
    if (Bech32.hasPrefix(key, HpkeWrapper.TAGGED_PREFIX)) {
      return new AgeRecipient(HpkeWrapper.parseTagged(key));
    }
    if (Bech32.hasPrefix(key, HpkeWrapper.OWN_PREFIX)) {
      return new AgeRecipient(HpkeWrapper.parseOwn(key));
    }
    if (key.startsWith(OpenSsh.ED25519 + " ")) {
      return ofEd25519(KeyFile.parse(key).publicKeyAs(Ed25519PublicKey.class));
    }
    throw refusal(key.toLowerCase(Locale.ROOT));
  }

  private static InvalidKeyException refusal(String key) {
    if (key.startsWith("age-secret-key-")) {
      return new InvalidKeyException(
          "this is a secret key; give its recipient, which starts with age1");
    }
    if (key.startsWith("age1pq1") || key.startsWith("age1tagpq1")) {
      return new InvalidKeyException(
          "post-quantum recipients are not supported; use age itself, or ask for an X25519 key");
    }
    if (key.startsWith("age1")) {
      return new InvalidKeyException(
          "the recipient is mistyped, or needs an age plugin; copy it again, or use age itself");
    }
    return new InvalidKeyException(
        "this is not an age recipient, which starts with age1 or ssh-ed25519");
  }

  /** Returns the name of the key's curve, such as X25519 or P-256. */
  public String curveName() {
    return wrapper.curveName();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof AgeRecipient that && wrapper.text().equals(that.wrapper.text());
  }

  @Override
  public int hashCode() {
    return wrapper.text().hashCode();
  }

  /** Returns the text to share, which {@link #parse} reads unless the curve is the user's own. */
  @Override
  public String toString() {
    return wrapper.text();
  }
}
