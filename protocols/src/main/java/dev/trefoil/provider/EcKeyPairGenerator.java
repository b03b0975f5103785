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
import java.security.SecureRandom;
import java.security.Security;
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

  /**
   * When we refuse, JCA tries the providers behind us, but skips those whose engine extends {@code
   * KeyPairGenerator} itself, as Bouncy Castle's does. We try those, so as not to hide their
   * curves.
   */
  private boolean passOn(Object sizeOrSpec, @Nullable SecureRandom source) {
    boolean behindUs = false;
    for (Provider provider : Security.getProviders()) {
      Provider.Service service = behindUs ? provider.getService(KeyService.GENERATOR, "EC") : null;
      if (service != null && accepts(service, sizeOrSpec, orSystem(source))) {
        return true;
      }
      behindUs |= provider instanceof TrefoilProvider;
    }
    return false;
  }

  private boolean accepts(Provider.Service service, Object sizeOrSpec, SecureRandom source) {
    try {
      if (!(service.newInstance(null) instanceof KeyPairGenerator other)) {
        return false;
      }
      if (sizeOrSpec instanceof Integer size) {
        other.initialize(size, source);
      } else {
        other.initialize((AlgorithmParameterSpec) sizeOrSpec, source);
      }
      delegate = other;
      return true;
    } catch (GeneralSecurityException | IllegalArgumentException e) {
      return false;
    }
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
    EcSecretKey key = EcSecretKey.generate(curve, orSystem(random));
    return new KeyPair(key.publicKey(), key);
  }

  private static SecureRandom orSystem(@Nullable SecureRandom source) {
    return source == null ? Randomness.system() : source;
  }
}
