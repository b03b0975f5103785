package dev.trefoil.keyfile;

import dev.trefoil.internal.encoding.Pem;
import dev.trefoil.internal.encoding.SecretKeyInfo;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.internal.io.Disk;
import dev.trefoil.internal.io.StagedFile;
import dev.trefoil.keys.EcPublicKey;
import dev.trefoil.keys.EcSecretKey;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.PrivateKey;
import java.security.ProviderException;
import java.security.PublicKey;
import java.util.List;

/**
 * Writes keys as PEM, in the forms that OpenSSL writes: PKCS#8, with an EC key's public point, and
 * SubjectPublicKeyInfo. A curve without an identifier is written with explicit parameters.
 */
public final class KeyWriter {
  private KeyWriter() {}

  /** Returns a {@code PUBLIC KEY} block. */
  public static String toPem(EcPublicKey key) {
    return toPem((PublicKey) key);
  }

  /**
   * Does the same for a key of any kind, such as Ed25519 or X25519.
   *
   * @throws IllegalArgumentException if the key gives no standard encoding. The same holds for
   *     every method here.
   */
  public static String toPem(PublicKey key) {
    return Pem.write("PUBLIC KEY", encoding(key, "X.509"));
  }

  /** Returns a {@code PRIVATE KEY} block, which is not encrypted. */
  public static String toPem(EcSecretKey key) {
    return toPem((PrivateKey) key);
  }

  /** Does the same for a key of any kind. */
  public static String toPem(PrivateKey key) {
    return Pem.write("PRIVATE KEY", pkcs8(key));
  }

  /**
   * Returns an {@code ENCRYPTED PRIVATE KEY} block: AES-256-CBC under 600,000 rounds of
   * PBKDF2-HMAC-SHA256.
   *
   * @throws IllegalArgumentException if the password is empty
   */
  public static String toPem(EcSecretKey key, char[] password) {
    return toPem((PrivateKey) key, password);
  }

  /** Does the same for a key of any kind. */
  public static String toPem(PrivateKey key, char[] password) {
    if (password.length == 0) {
      throw new IllegalArgumentException("an empty password protects nothing; choose one");
    }
    byte[] plain = pkcs8(key);
    try {
      return Pem.write("ENCRYPTED PRIVATE KEY", EncryptedPkcs8.encrypt(plain, password));
    } catch (GeneralSecurityException e) {
      throw new ProviderException("this Java runtime lacks PBKDF2 or AES-256", e);
    } finally {
      Bytes.wipe(plain);
    }
  }

  private static byte[] pkcs8(PrivateKey key) {
    return key instanceof EcSecretKey ec
        ? new SecretKeyInfo(ec.curve(), ec.exportSecret(), ec.publicKey().encode()).toPkcs8()
        : encoding(key, "PKCS#8");
  }

  private static byte[] encoding(Key key, String format) {
    byte[] encoded = format.equalsIgnoreCase(key.getFormat()) ? key.getEncoded() : null;
    if (encoded == null) {
      throw new IllegalArgumentException(
          "the key gives no " + format + " encoding; export it with its own provider");
    }
    return encoded;
  }

  /** Creates a file, which must not exist. */
  public static void write(Path file, EcPublicKey key) throws IOException {
    write(file, (PublicKey) key);
  }

  /** Does the same for a key of any kind. */
  public static void write(Path file, PublicKey key) throws IOException {
    StagedFile.write(file, toPem(key).getBytes(StandardCharsets.US_ASCII), /* secret= */ false);
  }

  /** Creates a file, which must not exist, and which only its owner can read. */
  public static void write(Path file, EcSecretKey key) throws IOException {
    write(file, (PrivateKey) key);
  }

  /** Does the same for a key of any kind. */
  public static void write(Path file, PrivateKey key) throws IOException {
    writeSecret(file, toPem(key));
  }

  /** Creates an encrypted file, which must not exist, and which only its owner can read. */
  public static void write(Path file, EcSecretKey key, char[] password) throws IOException {
    write(file, (PrivateKey) key, password);
  }

  /** Does the same for a key of any kind. */
  public static void write(Path file, PrivateKey key, char[] password) throws IOException {
    writeSecret(file, toPem(key, password));
  }

  private static void writeSecret(Path file, String pem) throws IOException {
    try (StagedFile staged = StagedFile.beside(Disk.SYSTEM, file, false, true)) {
      if (!Disk.isPosix(file)) {
        restrictByAcl(staged.draft());
      }
      staged.stream().write(pem.getBytes(StandardCharsets.US_ASCII));
      staged.commit();
    }
  }

  private static void restrictByAcl(Path file) throws IOException {
    AclFileAttributeView acl = Files.getFileAttributeView(file, AclFileAttributeView.class);
    if (acl != null) {
      AclEntry.Builder entry = AclEntry.newBuilder().setType(AclEntryType.ALLOW);
      acl.setAcl(
          List.of(
              entry
                  .setPrincipal(acl.getOwner())
                  .setPermissions(AclEntryPermission.values())
                  .build()));
    }
  }
}
