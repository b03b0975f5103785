package dev.trefoil.internal.generator;

import java.math.BigInteger;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Keeps the cheapest of the candidates whose bounds hold. */
final class Cheapest<T> {
  private final Set<String> failures = new LinkedHashSet<>();
  private @Nullable T best;
  private int least = Integer.MAX_VALUE;

  /** Returns whether the candidate's bounds hold. */
  boolean offer(Supplier<T> maker, ToIntFunction<T> costOf) {
    try {
      T candidate = maker.get();
      int cost = costOf.applyAsInt(candidate);
      if (cost < least) {
        least = cost;
        best = candidate;
      }
      return true;
    } catch (OverflowException e) {
      failures.add(e.getMessage());
      return false;
    }
  }

  /** Fails the build if no candidate held. */
  T get(BigInteger p) {
    if (best == null) {
      throw new OverflowException("No layout holds for " + p.toString(16) + ": " + failures);
    }
    return best;
  }
}
