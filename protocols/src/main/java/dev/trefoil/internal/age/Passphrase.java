package dev.trefoil.internal.age;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.trefoil.internal.io.Bytes;
import dev.trefoil.internal.scheme.Randomness;
import dev.trefoil.internal.scheme.Scrypt;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** age's scrypt stanza, which is always a file's only one. A work factor f takes 2^f KiB. */
public final class Passphrase {
  public static final String TYPE = "scrypt";

  /** What age writes: 256 MiB, and about a second. */
  public static final int USUAL_WORK = 18;

  /** The most that age reads: 4 GiB. */
  public static final int MAX_WORK = 22;

  private static final String LABEL = "age-encryption.org/v1/scrypt";
  private static final int SALT_BYTES = 16;

  private Passphrase() {}

  /** Returns a passphrase that may be used, in an array of its own. */
  public static char[] copyOf(char[] passphrase) {
    if (passphrase.length == 0) {
      throw new IllegalArgumentException("the passphrase is empty");
    }
    return passphrase.clone();
  }

  public static int checkWork(int factor) {
    if (factor < 1 || factor > MAX_WORK) {
      throw new IllegalArgumentException("a work factor is 1 to " + MAX_WORK + ", not " + factor);
    }
    return factor;
  }

  /** Encrypts a file key, with a fresh salt. */
  public static Stanza wrap(char[] passphrase, int work, byte[] fileKey) throws IOException {
    byte[] salt = new byte[SALT_BYTES];
    Randomness.system().nextBytes(salt);
    ChaChaPoly cipher = cipher(passphrase, salt, work);
    byte[] body = Arrays.copyOf(fileKey, fileKey.length + ChaChaPoly.TAG_BYTES);
    cipher.seal(0, false, body, fileKey.length);
    return new Stanza(TYPE + " " + Stanza.encode(salt) + " " + work, body);
  }

  /**
   * Returns the file key, or null for a wrong passphrase. That is asked for only once the stanza is
   * known to be sound, and is then wiped.
   */
  public static byte @Nullable [] unwrap(Stanza stanza, int workLimit, Supplier<char[]> source)
      throws IOException {
    List<String> arguments = stanza.arguments(2);
    byte[] salt = stanza.bytes(arguments.get(0), SALT_BYTES);
    if (!arguments.get(1).matches("[1-9][0-9]?")) {
      throw stanza.malformed("no usable work factor");
    }
    int work = Integer.parseInt(arguments.get(1));
    if (work > workLimit) {
      throw new MalformedException(
          "the file's passphrase has a work factor of %d, past the limit of %d; ask for a copy with the usual one"
              .formatted(work, workLimit));
    }
    byte[] body = stanza.wrappedKey();
    char[] passphrase = source.get();
    try {
      boolean right = cipher(passphrase, salt, work).open(0, false, body, body.length);
      return right ? Arrays.copyOf(body, Stanza.FILE_KEY_BYTES) : null;
    } finally {
      Arrays.fill(passphrase, '\0');
      Bytes.wipe(body);
    }
  }

  private static ChaChaPoly cipher(char[] passphrase, byte[] salt, int work) throws IOException {
    byte[] utf8 = Bytes.utf8(passphrase);
    try {
      byte[] key =
          Scrypt.derive(utf8, Bytes.concat(LABEL.getBytes(US_ASCII), salt), work, 8, 1, 32);
      ChaChaPoly cipher = new ChaChaPoly(new SecretKeySpec(key, "ChaCha20"));
      Bytes.wipe(key);
      return cipher;
    } finally {
      Bytes.wipe(utf8);
    }
  }
}
