package dev.trefoil.sealed;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.internal.encoding.FoundKey;
import dev.trefoil.internal.encoding.KeyFinder;
import dev.trefoil.internal.encoding.KeyFormat;
import dev.trefoil.internal.encoding.KeyList;
import dev.trefoil.keyfile.KeyFile;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.keys.Ed25519PublicKey;
import dev.trefoil.keys.Ed25519SecretKey;
import dev.trefoil.keys.X25519PublicKey;
import dev.trefoil.keys.X25519SecretKey;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A file with keys to seal to or open with: up to 1,024 of age's identities and recipients, and of
 * anything that {@link KeyFile} reads, in any mixture. A comment, from # to the end of its line,
 * never counts. Immutable.
 *
 * <p>Every refusal is an {@link InvalidKeyException} that says what was found and what to do, and
 * quotes nothing from the file.
 */
public final class AgeKeyFile {
  private final KeyList items;

  private AgeKeyFile(KeyList items) {
    this.items = items;
  }

  /** Reads a file of at most {@link KeyFile#MAX_BYTES}. */
  public static AgeKeyFile read(Path file) throws IOException, InvalidKeyException {
    try (InputStream in = Files.newInputStream(file)) {
      return read(in);
    }
  }

  /** Reads the rest of a stream, and leaves it open. */
  public static AgeKeyFile read(InputStream in) throws IOException, InvalidKeyException {
    return parse(in.readNBytes(KeyFile.MAX_BYTES + 1));
  }

  /** Reads text, such as the value of an environment variable or what a user has pasted. */
  public static AgeKeyFile parse(String text) throws InvalidKeyException {
    return parse(text.getBytes(UTF_8));
  }

  /** Reads the bytes of a file. */
  public static AgeKeyFile parse(byte[] bytes) throws InvalidKeyException {
    KeyList items = KeyFinder.of(bytes);
    if (items.without(KeyFormat.OTHER).isEmpty()) {
      throw items.nothing("a key");
    }
    return new AgeKeyFile(items);
  }

  /**
   * Returns the text of an identity file, as age-keygen writes it. It holds the secret.
   *
   * @throws IllegalStateException unless the identity is for X25519
   */
  public static String toText(AgeIdentity identity) {
    return ("# created: " + Instant.now().truncatedTo(ChronoUnit.SECONDS) + "\n")
        + ("# public key: " + identity.recipient() + "\n")
        + (identity.exportSecret() + "\n");
  }

  /** Tells whether {@link #identities()} would fail for want of a password. */
  public boolean identitiesNeedPassword() {
    for (FoundKey secret : items.those(KeyFormat.SECRETS)) {
      if (!secret.needsPassword()) {
        return false;
      }
    }
    return items.has(KeyFormat.SECRETS);
  }

  /** Tells whether {@link #recipients} would; take the recipients of the identities then. */
  public boolean recipientsNeedPassword() {
    return items.hidesPublicKey();
  }

  /**
   * Returns the public keys, and the public halves of the secret ones: at least one. If any line
   * that is no comment cannot be used, the refusal gives its number.
   */
  public List<AgeRecipient> recipients() throws InvalidKeyException {
    return items.everyPublic(this::recipient, /* strict= */ true);
  }

  /** Returns the secret keys that need no password and can be used: at least one. */
  public List<AgeIdentity> identities() throws InvalidKeyException {
    return identities(null, reason -> {});
  }

  /**
   * Returns the secret keys that can be used: at least one. The password is ignored if the file has
   * none.
   */
  public List<AgeIdentity> identities(char[] password) throws InvalidKeyException {
    return identities(password, reason -> {});
  }

  /**
   * Also tells why each of the other secret keys was passed over, with its line's number. The
   * password may be null.
   */
  public List<AgeIdentity> identities(char @Nullable [] password, Consumer<String> passedOver)
      throws InvalidKeyException {
    return items.usableSecrets(item -> identity(item, password), passedOver);
  }

  private AgeRecipient recipient(FoundKey item) throws InvalidKeyException {
    if (item.kind == KeyFormat.AGE_PUBLIC) {
      return AgeRecipient.parse(item.note);
    }
    if (item.kind == KeyFormat.AGE_SECRET) {
      return AgeIdentity.parse(item.note).recipient();
    }
    PublicKey key = KeyFile.parse(items.alone(item)).publicKeyAs(PublicKey.class);
    try {
      return key instanceof EcPublicKey ec
          ? AgeRecipient.of(ec)
          : key instanceof Ed25519PublicKey edwards
              ? AgeRecipient.ofEd25519(edwards)
              : AgeRecipient.ofX25519((X25519PublicKey) key);
    } catch (IllegalArgumentException smallCurve) {
      throw new InvalidKeyException(smallCurve.getMessage(), smallCurve);
    }
  }

  private AgeIdentity identity(FoundKey item, char @Nullable [] password)
      throws InvalidKeyException {
    if (item.kind == KeyFormat.AGE_SECRET) {
      return AgeIdentity.parse(item.note);
    }
    KeyFile file = KeyFile.parse(items.alone(item));
    PrivateKey key =
        password == null
            ? file.secretKeyAs(PrivateKey.class)
            : file.secretKeyAs(PrivateKey.class, password);
    try {
      return key instanceof EcSecretKey ec
          ? AgeIdentity.of(ec)
          : key instanceof Ed25519SecretKey edwards
              ? AgeIdentity.ofEd25519(edwards)
              : AgeIdentity.ofX25519((X25519SecretKey) key);
    } catch (IllegalArgumentException smallCurve) {
      throw new InvalidKeyException(smallCurve.getMessage(), smallCurve);
    }
  }
}
