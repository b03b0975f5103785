package dev.trefoil.keys;

import dev.trefoil.internal.edwards.EdwardsGroup;
import dev.trefoil.internal.encoding.Rfc8410;
import dev.trefoil.internal.scheme.Randomness;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.SecureRandom;
import java.security.interfaces.XECPrivateKey;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An X25519 secret key: any 32 bytes, as in RFC 7748. It is immutable, thread-safe and
 * serializable.
 */
public final class X25519SecretKey extends RawKey implements XECPrivateKey {
  private static final long serialVersionUID = 1L;

  /** Computed on first use. Threads that race compute equal keys. */
  private transient volatile @Nullable X25519PublicKey publicKey;

  private X25519SecretKey(byte[] secret) {
    super(secret);
  }

  @SuppressWarnings("unused") // Kryo calls it, and then sets the field.
  private X25519SecretKey() {
    this(new byte[0]);
  }

  /** Makes a new key from the system's randomness. */
  public static X25519SecretKey generate() {
    return generate(Randomness.system());
  }

  /** Makes a new key from the caller's source of randomness. */
  public static X25519SecretKey generate(SecureRandom random) {
    return new X25519SecretKey(draw(random));
  }

  /**
   * Reads a secret.
   *
   * @throws InvalidKeyException unless it has 32 bytes
   */
  public static X25519SecretKey fromBytes(byte[] secret) throws InvalidKeyException {
    return new X25519SecretKey(Rfc8410.X25519.copyOf(secret));
  }

  /**
   * Converts a key of any provider.
   *
   * @throws InvalidKeyException unless it is an X25519 key that reveals its secret
   */
  public static X25519SecretKey from(PrivateKey key) throws InvalidKeyException {
    return key instanceof X25519SecretKey own
        ? own
        : ForeignKeys.secret(key, Rfc8410.X25519, X25519SecretKey::new);
  }

  @Override
  Rfc8410 algorithm() {
    return Rfc8410.X25519;
  }

  /** Returns the matching public key. */
  @Override
  public X25519PublicKey publicKey() {
    X25519PublicKey known = publicKey;
    if (known == null) {
      known = new X25519PublicKey(EdwardsGroup.get().x25519Base(exportSecret()));
      publicKey = known;
    }
    return known;
  }

  /** Returns a copy of the secret, as {@link #fromBytes} takes it. */
  public byte[] exportSecret() {
    return bytes().clone();
  }

  @Override
  public Optional<byte[]> getScalar() {
    return Optional.of(exportSecret());
  }
}
