package dev.trefoil.fuzz.harness;

import java.security.Provider;
import java.security.SecureRandomSpi;
import java.security.Security;
import java.util.Random;

/**
 * Makes every SecureRandom of the fuzzer's JVM predictable. Each run then has the same keys and
 * ids, so a saved input fails again, and a recorded answer fits the next request.
 */
public final class SeededRandom extends SecureRandomSpi {
  private static final long serialVersionUID = 1;
  private static final Random BYTES = new Random(0);

  /** Call it before anything asks for a SecureRandom. */
  public static void install() {
    Provider provider = new Provider("Seeded", "1", "predictable bytes, for fuzzing") {};
    provider.put("SecureRandom.Seeded", SeededRandom.class.getName());
    Security.insertProviderAt(provider, 1);
  }

  /** Starts the sequence of this name from its beginning. */
  public static void restart(String name) {
    BYTES.setSeed(name.hashCode());
  }

  @Override
  protected void engineSetSeed(byte[] ignored) {}

  @Override
  protected void engineNextBytes(byte[] bytes) {
    BYTES.nextBytes(bytes);
  }

  @Override
  protected byte[] engineGenerateSeed(int length) {
    byte[] seed = new byte[length];
    engineNextBytes(seed);
    return seed;
  }
}
