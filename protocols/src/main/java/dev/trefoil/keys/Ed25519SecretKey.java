package dev.trefoil.keys;

import dev.trefoil.internal.encoding.Rfc8410;
import dev.trefoil.internal.scheme.Ed25519Secret;
import dev.trefoil.internal.scheme.Randomness;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.SecureRandom;
import java.security.interfaces.EdECPrivateKey;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An Ed25519 secret key: the 32-byte seed of RFC 8032, from which its public key is always derived.
 * It is immutable, thread-safe and serializable.
 */
public final class Ed25519SecretKey extends RawKey implements EdECPrivateKey {
  private static final long serialVersionUID = 1L;

  // Each is computed on first use. Threads that race compute equal values.
  private transient volatile @Nullable Ed25519Secret expanded;
  private transient volatile @Nullable Ed25519PublicKey publicKey;

  private Ed25519SecretKey(byte[] seed) {
    super(seed);
  }

  @SuppressWarnings("unused") // Kryo calls it, and then sets the field.
  private Ed25519SecretKey() {
    this(new byte[0]);
  }

  /** Makes a new key from the system's randomness. */
  public static Ed25519SecretKey generate() {
    return generate(Randomness.system());
  }

  /** Makes a new key from the caller's source of randomness. */
  public static Ed25519SecretKey generate(SecureRandom random) {
    return new Ed25519SecretKey(draw(random));
  }

  /**
   * Reads a seed.
   *
   * @throws InvalidKeyException unless it has 32 bytes
   */
  public static Ed25519SecretKey fromBytes(byte[] seed) throws InvalidKeyException {
    return new Ed25519SecretKey(Rfc8410.ED25519.copyOf(seed));
  }

  /**
   * Converts a key of any provider.
   *
   * @throws InvalidKeyException unless it is an Ed25519 key that reveals its seed
   */
  public static Ed25519SecretKey from(PrivateKey key) throws InvalidKeyException {
    return key instanceof Ed25519SecretKey own
        ? own
        : ForeignKeys.secret(key, Rfc8410.ED25519, Ed25519SecretKey::new);
  }

  @Override
  Rfc8410 algorithm() {
    return Rfc8410.ED25519;
  }

  Ed25519Secret expanded() {
    Ed25519Secret known = expanded;
    if (known == null) {
      known = new Ed25519Secret(bytes());
      expanded = known;
    }
    return known;
  }

  /** Returns the matching public key. */
  @Override
  public Ed25519PublicKey publicKey() {
    Ed25519PublicKey known = publicKey;
    if (known == null) {
      known = new Ed25519PublicKey(expanded().publicKey(), null);
      publicKey = known;
    }
    return known;
  }

  /** Returns a copy of the seed, as {@link #fromBytes} takes it. */
  public byte[] exportSecret() {
    return bytes().clone();
  }

  @Override
  public Optional<byte[]> getBytes() {
    return Optional.of(exportSecret());
  }
}
