package dev.trefoil.lab.counting;

import dev.trefoil.internal.constants.Choices;
import dev.trefoil.support.Meter;
import java.math.BigInteger;

/** The ways to count points. All give the same number. */
public enum CountingMethod {
  /** Schoof's algorithm alone. */
  SCHOOF,
  /** Schoof's algorithm for the smaller primes, then baby steps and giant steps. */
  HYBRID,
  /** Baby steps and giant steps alone. */
  BSGS,
  /** Complex multiplication, for a = 0 or b = 0. */
  CM,
  /** Every x in turn. */
  BRUTE_FORCE;

  /**
   * Returns the number of points, with the point at infinity.
   *
   * @throws IllegalArgumentException if the field is too large for this method
   */
  public BigInteger order(Equation curve, int threads, Meter progress) {
    return switch (this) {
      case SCHOOF -> new Schoof(curve, threads, progress).count().order();
      case HYBRID -> new Schoof(curve, threads, progress).countHybrid().order();
      case BSGS -> BabyGiant.order(curve, progress);
      case CM -> ComplexMultiplication.order(curve);
      case BRUTE_FORCE -> BruteForce.order(curve, progress);
    };
  }

  /** Returns the method whose {@code toString} this is, ignoring case. */
  public static CountingMethod named(String name) {
    return Choices.named("method", name, values());
  }

  @Override
  public String toString() {
    return Choices.id(this);
  }
}
