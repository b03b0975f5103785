package dev.trefoil.internal.scheme;

import java.security.SecureRandom;

/** The source of randomness when the caller names none. It is created on first use. */
public final class Randomness {
  private static final SecureRandom SYSTEM = new SecureRandom();

  private Randomness() {}

  public static SecureRandom system() {
    return SYSTEM;
  }
}
