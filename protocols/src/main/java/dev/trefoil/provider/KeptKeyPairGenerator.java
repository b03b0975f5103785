package dev.trefoil.provider;

import java.security.InvalidAlgorithmParameterException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyPairGeneratorSpi;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import org.jspecify.annotations.Nullable;

/**
 * Our generator, in the form that JCA hands to the caller as it is. JCA wraps any other engine, and
 * after one refused {@code initialize} that wrapper stays with the next provider for good.
 */
final class KeptKeyPairGenerator extends KeyPairGenerator {
  private final EcKeyPairGenerator engine = new EcKeyPairGenerator();

  private KeptKeyPairGenerator() {
    super("EC");
  }

  /** Behind another provider the plain engine must serve, for JCA never moves on to this form. */
  static KeyPairGeneratorSpi ifFirst() {
    try {
      if (KeyFactory.getInstance("EC").getProvider() instanceof TrefoilProvider) {
        return new KeptKeyPairGenerator();
      }
    } catch (NoSuchAlgorithmException notInstalled) {
      // The caller holds the provider itself, so JCA has nowhere to move to.
    }
    return new EcKeyPairGenerator();
  }

  @Override
  public void initialize(int size, @Nullable SecureRandom source) {
    engine.initialize(size, source);
  }

  @Override
  public void initialize(AlgorithmParameterSpec spec, @Nullable SecureRandom source)
      throws InvalidAlgorithmParameterException {
    engine.initialize(spec, source);
  }

  @Override
  public KeyPair generateKeyPair() {
    return engine.generateKeyPair();
  }
}
