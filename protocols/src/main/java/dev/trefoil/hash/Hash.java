package dev.trefoil.hash;

import dev.trefoil.internal.io.Bytes;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.ProviderException;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A hash function, as the JDK implements it. */
public enum Hash {
  /** Collisions can be found: use it only to check old signatures. */
  SHA1("SHA-1", 20),
  /** SHA-224. */
  SHA224("SHA-224", 28),
  /** SHA-256, the default on curves of up to 256 bits. */
  SHA256("SHA-256", 32),
  /** SHA-384, the default on curves of up to 384 bits. */
  SHA384("SHA-384", 48),
  /** SHA-512, the default on larger curves. */
  SHA512("SHA-512", 64),
  /** SHA3-224. */
  SHA3_224("SHA3-224", 28),
  /** SHA3-256. */
  SHA3_256("SHA3-256", 32),
  /** SHA3-384. */
  SHA3_384("SHA3-384", 48),
  /** SHA3-512. */
  SHA3_512("SHA3-512", 64);

  private final String standardName;
  private final int length;

  // Never updated, only cloned, which spares each operation a search of the providers.
  @SuppressWarnings("ImmutableEnumChecker")
  private volatile @Nullable MessageDigest prototype;

  Hash(String standardName, int length) {
    this.standardName = standardName;
    this.length = length;
  }

  /** Returns SHA-256, SHA-384 or SHA-512, whichever fits a group order of this many bits. */
  public static Hash fitting(int orderBits) {
    return orderBits <= 256 ? SHA256 : orderBits <= 384 ? SHA384 : SHA512;
  }

  /**
   * Returns the hash with a name such as {@code SHA-256} or {@code sha3-256}. Case, hyphens and
   * underscores are ignored.
   *
   * @throws IllegalArgumentException if there is none; the message lists the choices
   */
  public static Hash named(String name) {
    for (Hash hash : values()) {
      if (plain(hash.standardName).equals(plain(name))) {
        return hash;
      }
    }
    throw new IllegalArgumentException(
        "unknown hash '" + name + "'; choose one of " + Arrays.toString(values()));
  }

  private static String plain(String name) {
    return name.replace("-", "").replace("_", "").toUpperCase(Locale.ROOT);
  }

  /** Returns the length of a digest in bytes. */
  public int length() {
    return length;
  }

  /** Returns a fresh instance for the caller alone. */
  public MessageDigest newDigest() {
    MessageDigest original = prototype;
    if (original == null) {
      original = lookUp();
      prototype = original;
    }
    try {
      return (MessageDigest) original.clone();
    } catch (CloneNotSupportedException e) {
      return lookUp();
    }
  }

  /** Returns the digest of a message. */
  public byte[] digest(byte[] message) {
    return newDigest().digest(message);
  }

  /** Returns the digest of the rest of a stream, in constant memory. The stream stays open. */
  public byte[] digest(InputStream message) throws IOException {
    return Bytes.digest(newDigest(), message);
  }

  private MessageDigest lookUp() {
    try {
      return MessageDigest.getInstance(standardName);
    } catch (NoSuchAlgorithmException e) {
      throw new ProviderException("this Java runtime has no " + standardName, e);
    }
  }

  /** Returns the standard name, such as {@code SHA-256}. */
  @Override
  public String toString() {
    return standardName;
  }
}
