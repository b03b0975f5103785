package dev.trefoil.sealed;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.keyfile.KeyFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A file with keys to seal to or open with: age's identity files and lists of recipients, with up
 * to 1,024 keys, or anything that {@link KeyFile} reads. Immutable.
 *
 * <p>Every refusal is an {@link InvalidKeyException} that says what was found and what to do, and
 * quotes nothing from the file.
 */
public final class AgeKeyFile {
  private static final Pattern PEM_KEY = Pattern.compile("BEGIN [A-Z ]{0,40}(KEY|CERTIFICATE)");
  private static final Pattern SEALED =
      Pattern.compile("\\A\\s*+(age-encryption\\.org/|-----BEGIN AGE ENCRYPTED)");

  /** Exactly one of the two is set. */
  private final @Nullable KeyList list;

  private final @Nullable KeyFile single;

  private AgeKeyFile(@Nullable KeyList list, @Nullable KeyFile single) {
    this.list = list;
    this.single = single;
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
    String text = bytes.length > KeyFile.MAX_BYTES ? "" : KeyList.decode(bytes);
    if (SEALED.matcher(text).find()) {
      throw new InvalidKeyException(
          "found a sealed file, not a key; check the order of the files, or if it is an identity"
              + " under a passphrase, pipe it in from 'age --decrypt'");
    }
    if (!KeyList.mentionsKey(text)) {
      return new AgeKeyFile(null, KeyFile.parse(bytes));
    }
    KeyList list = new KeyList(text);
    boolean pem = PEM_KEY.matcher(text).find();
    if (pem && !list.isEmpty()) {
      throw new InvalidKeyException("found both age keys and a PEM key; keep them in two files");
    }
    if (!pem && list.isEmpty()) {
      throw new InvalidKeyException(
          "found a key only in a comment; put it on a line of its own, without #");
    }
    return pem ? new AgeKeyFile(null, KeyFile.parse(bytes)) : new AgeKeyFile(list, null);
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
    return single != null && single.secretKeyNeedsPassword();
  }

  /** Tells whether {@link #recipients} would; take the recipients of the identities then. */
  public boolean recipientsNeedPassword() {
    return single != null && single.publicKeyNeedsPassword();
  }

  /** Returns the public keys, and the public halves of the secret ones: at least one. */
  public List<AgeRecipient> recipients() throws InvalidKeyException {
    try {
      return list != null ? list.recipients() : List.of(AgeRecipient.of(single().publicKey()));
    } catch (IllegalArgumentException smallCurve) {
      throw new InvalidKeyException(smallCurve.getMessage(), smallCurve);
    }
  }

  /** Returns the secret keys of a file that has no password: at least one. */
  public List<AgeIdentity> identities() throws InvalidKeyException {
    return findIdentities(null);
  }

  /** Returns the secret keys: at least one. The password is ignored if the file has none. */
  public List<AgeIdentity> identities(char[] password) throws InvalidKeyException {
    return findIdentities(password);
  }

  private List<AgeIdentity> findIdentities(char @Nullable [] password) throws InvalidKeyException {
    if (list != null) {
      return list.identities();
    }
    try {
      return List.of(
          AgeIdentity.of(password == null ? single().secretKey() : single().secretKey(password)));
    } catch (IllegalArgumentException smallCurve) {
      throw new InvalidKeyException(smallCurve.getMessage(), smallCurve);
    }
  }

  private KeyFile single() {
    return Objects.requireNonNull(single);
  }
}
