package dev.trefoil.messaging.records;

import dev.trefoil.hash.Hash;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.ProviderException;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;

/**
 * The file that holds an identity. It is neither PEM nor DER, so no key-file reader takes it. The
 * public half is always readable; a password, if there is one, seals the secret half.
 */
public final class IdentityFile {
  /** OWASP's figure for PBKDF2-HMAC-SHA256. */
  private static final int ITERATIONS = 600_000;

  private static final int MAX_ITERATIONS = 10_000_000;
  private static final int SALT_BYTES = 16;

  private final PublicIdentity owner;
  private final long iterations;
  private final byte[] salt;
  private final byte[] secrets;

  private IdentityFile(RecordReader in) throws FormatException {
    owner = PublicIdentity.decode(in.bytes());
    iterations = in.number();
    salt = in.bytes(SALT_BYTES);
    secrets = in.bytes();
    byte[] checksum = Hash.SHA256.digest(in.consumed());
    if (!MessageDigest.isEqual(checksum, in.bytes())) {
      throw new FormatException("its checksum is wrong");
    }
    if (iterations > MAX_ITERATIONS) {
      throw new FormatException(
          "its password takes more than the limit of " + MAX_ITERATIONS + " iterations");
    }
    in.end();
  }

  /** Reads the public half. */
  public static IdentityFile decode(byte[] file) throws FormatException {
    return new IdentityFile(RecordReader.of(RecordKind.IDENTITY_FILE, file));
  }

  /** Returns the file's bytes. An empty password leaves the secret keys unsealed. */
  public static byte[] encode(Identity identity, char[] password) {
    int iterations = password.length == 0 ? 0 : ITERATIONS;
    byte[] salt = Randoms.bytes(SALT_BYTES);
    byte[] secrets = identity.exportSecrets();
    RecordWriter file =
        new RecordWriter(RecordKind.IDENTITY_FILE)
            .bytes(identity.publicIdentity().encode())
            .number(iterations)
            .bytes(salt)
            .bytes(iterations == 0 ? secrets : stretch(password, salt, iterations).seal(secrets));
    return file.bytes(Hash.SHA256.digest(file.toBytes())).toBytes();
  }

  public PublicIdentity owner() {
    return owner;
  }

  public boolean needsPassword() {
    return iterations > 0;
  }

  /** Returns the secret keys. The password is ignored if the file has none. */
  public Identity unlock(char[] password) throws IOException {
    if (!needsPassword()) {
      return Identity.fromSecrets(owner, secrets);
    }
    byte[] opened;
    try {
      opened = stretch(password, salt, (int) iterations).open(secrets);
    } catch (FormatException e) {
      throw new WrongPasswordException();
    }
    return Identity.fromSecrets(owner, opened);
  }

  private static Vault stretch(char[] password, byte[] salt, int iterations) {
    PBEKeySpec spec = new PBEKeySpec(password, salt, iterations, Vault.KEY_BYTES * Byte.SIZE);
    try {
      return new Vault(
          SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256").generateSecret(spec).getEncoded());
    } catch (GeneralSecurityException e) {
      throw new ProviderException("this Java runtime has no PBKDF2", e);
    } finally {
      spec.clearPassword();
    }
  }
}
