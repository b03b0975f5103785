package dev.trefoil.lab.attacks;

import dev.trefoil.support.Cancellation;
import java.util.BitSet;

/** The primes up to a limit, by Eratosthenes' sieve on the odd numbers. */
final class Sieve {
  private final BitSet composite = new BitSet();

  Sieve(int limit) {
    composite.set(0);
    for (int p = 3; p <= limit / p; p = next(p)) {
      Cancellation.check();
      for (int multiple = p * p / 2; multiple <= limit / 2; multiple += p) {
        composite.set(multiple);
      }
    }
  }

  /** Tells whether an odd number within the limit is prime. */
  boolean isPrime(int odd) {
    return !composite.get(odd / 2);
  }

  /** Returns the first prime after p ≥ 2, if that is within the limit. */
  int next(int p) {
    return 2 * composite.nextClearBit((p + 1) / 2) + 1;
  }
}
