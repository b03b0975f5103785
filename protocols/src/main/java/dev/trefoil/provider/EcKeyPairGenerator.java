package dev.trefoil.provider;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.scheme.Randomness;
import dev.trefoil.keys.EcSecretKey;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidParameterException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyPairGeneratorSpi;
import java.security.Provider;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import org.jspecify.annotations.Nullable;

/** Key generation for {@code KeyPairGenerator}. A failed {@code initialize} changes nothing. */
final class EcKeyPairGenerator extends KeyPairGeneratorSpi {
  /** The JDK in which SunEC's default went from 256 to 384 bits. Ours follows it. */
  private static final int FIRST_JDK_WITH_384 = 19;

  private @Nullable EllipticCurve curve;
  private @Nullable SecureRandom random;
  private @Nullable KeyPairGenerator delegate;

  /** A size always means the NIST curve. */
  @Override
  public void initialize(int size, @Nullable SecureRandom source) {
    if (size == 192 || size == 224 || size == 256 || size == 384 || size == 521) {
      use(EllipticCurve.named("P-".concat(Integer.toString(size))), source);
    } else if (!passOn(size, source)) {
      throw new InvalidParameterException(
          "an EC key has 192, 224, 256, 384 or 521 bits; name other curves with ECGenParameterSpec");
    }
  }

  @Override
  public void initialize(AlgorithmParameterSpec spec, @Nullable SecureRandom source)
      throws InvalidAlgorithmParameterException {
    EllipticCurve chosen = CurveChoice.of(spec);
    if (chosen != null) {
      use(chosen, source);
    } else if (!passOn(spec, source)) {
      throw new InvalidAlgorithmParameterException(CurveChoice.refusal(spec));
    }
  }

  private void use(EllipticCurve chosen, @Nullable SecureRandom source) {
    curve = chosen;
    random = source;
    delegate = null;
  }

  private boolean passOn(Object sizeOrSpec, @Nullable SecureRandom source) {
    for (Provider provider : EcService.fallbacks()) {
      try {
        KeyPairGenerator other = KeyPairGenerator.getInstance("EC", provider);
        if (sizeOrSpec instanceof Integer size) {
          other.initialize(size, Randomness.orSystem(source));
        } else {
          other.initialize((AlgorithmParameterSpec) sizeOrSpec, Randomness.orSystem(source));
        }
        delegate = other;
        return true;
      } catch (GeneralSecurityException | IllegalArgumentException | ProviderException refused) {
        // The next may take it.
      }
    }
    return false;
  }

  @Override
  public KeyPair generateKeyPair() {
    if (delegate != null) {
      return delegate.generateKeyPair();
    }
    if (curve == null) {
      curve =
          EllipticCurve.named(Runtime.version().feature() < FIRST_JDK_WITH_384 ? "P-256" : "P-384");
    }
    random = Randomness.orSystem(random);
    EcSecretKey key = EcSecretKey.generate(curve, random);
    return new KeyPair(key.publicKey(), key);
  }
}
