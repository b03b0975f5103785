package dev.trefoil.internal.scheme;

import java.security.SecureRandom;
import org.jspecify.annotations.Nullable;

/** The source of randomness when the caller names none. */
public final class Randomness {
  private Randomness() {}

  /**
   * Returns a new generator. Keep it out of static fields: a native image may freeze those when it
   * is built, and every run would then draw the same numbers.
   */
  public static SecureRandom system() {
    return new SecureRandom();
  }

  public static SecureRandom orSystem(@Nullable SecureRandom source) {
    return source == null ? system() : source;
  }
}
