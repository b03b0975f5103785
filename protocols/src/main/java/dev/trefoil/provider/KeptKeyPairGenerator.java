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
  private final KeyPairGeneratorSpi engine;

  private KeptKeyPairGenerator(String name, KeyPairGeneratorSpi engine) {
    super(name);
    this.engine = engine;
  }

  /** Behind another provider the plain engine must serve, for JCA never moves on to this form. */
  static KeyPairGeneratorSpi ifFirst(String name, KeyPairGeneratorSpi engine) {
    try {
      if (KeyFactory.getInstance(name).getProvider() instanceof TrefoilProvider) {
        return new KeptKeyPairGenerator(name, engine);
      }
    } catch (NoSuchAlgorithmException notInstalled) {
      // The caller holds the provider itself, so JCA has nowhere to move to.
    }
    return engine;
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
