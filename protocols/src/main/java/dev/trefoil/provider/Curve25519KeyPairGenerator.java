package dev.trefoil.provider;

import dev.trefoil.internal.encoding.Rfc8410;
import dev.trefoil.internal.scheme.Randomness;
import dev.trefoil.keys.Ed25519SecretKey;
import dev.trefoil.keys.X25519SecretKey;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidParameterException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyPairGeneratorSpi;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import org.jspecify.annotations.Nullable;

/** EdDSA and XDH keys for {@code KeyPairGenerator}. A failed {@code initialize} changes nothing. */
final class Curve25519KeyPairGenerator extends KeyPairGeneratorSpi {
  private static final int BITS = 255;

  private final Curve25519Service service;
  private @Nullable SecureRandom random;
  private @Nullable KeyPairGenerator delegate;

  Curve25519KeyPairGenerator(Curve25519Service service) {
    this.service = service;
  }

  @Override
  public void initialize(int size, @Nullable SecureRandom source) {
    delegate =
        size == BITS
            ? null
            : service.passOn(
                (name, provider) -> {
                  KeyPairGenerator other = KeyPairGenerator.getInstance(name, provider);
                  other.initialize(size, Randomness.orSystem(source));
                  return other;
                },
                "Trefoil's keys of this kind have 255 bits",
                (reasons, unused) -> new InvalidParameterException(reasons));
    random = source;
  }

  @Override
  public void initialize(AlgorithmParameterSpec spec, @Nullable SecureRandom source)
      throws InvalidAlgorithmParameterException {
    delegate =
        service.isNamedBy(spec)
            ? null
            : service.passOn(
                (name, provider) -> {
                  KeyPairGenerator other = KeyPairGenerator.getInstance(name, provider);
                  other.initialize(spec, Randomness.orSystem(source));
                  return other;
                },
                "Trefoil takes the NamedParameterSpec of " + service.curve(),
                InvalidAlgorithmParameterException::new);
    random = source;
  }

  @Override
  public KeyPair generateKeyPair() {
    if (delegate != null) {
      return delegate.generateKeyPair();
    }
    random = Randomness.orSystem(random);
    if (service.curve() == Rfc8410.ED25519) {
      Ed25519SecretKey key = Ed25519SecretKey.generate(random);
      return new KeyPair(key.publicKey(), key);
    }
    X25519SecretKey key = X25519SecretKey.generate(random);
    return new KeyPair(key.publicKey(), key);
  }
}
