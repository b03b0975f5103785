package dev.trefoil.jmh.leaks;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Times an operation, with a coin to choose the fixed secret or a random one for each call. */
final class CoinTrial {
  private static final long ROUND_NANOS = Duration.ofMillis(20).toNanos();
  private static final int MIN_ROUND = 32;
  private static final int MAX_ROUND = 1024;

  /** Something that uses a secret. */
  @FunctionalInterface
  interface SecretOperation {
    /** Does the work that is not timed, such as making a key, and returns the call to time. */
    Supplier<?> prepare(byte[] secret);
  }

  private final SecretOperation operation;
  private final SecretClasses secrets;
  private final Random random;
  private final LongSupplier clock;
  private int roundSize = MIN_ROUND;

  /** Keeps the compiler from dropping a call. */
  volatile @Nullable Object result;

  CoinTrial(SecretOperation operation, SecretClasses secrets, Random random, LongSupplier clock) {
    this.operation = operation;
    this.secrets = secrets;
    this.random = random;
    this.clock = clock;
  }

  /** Measures for this long, or longer if that gives fewer calls than these or a verdict needs. */
  Welch run(Duration length, long calls) {
    Welch comparison = new Welch();
    long start = clock.getAsLong();
    while (clock.getAsLong() - start < length.toNanos()
        || comparison.calls() < calls
        || !comparison.isLargeEnough()) {
      round(comparison);
      roundSize = (int) Math.max(MIN_ROUND, Math.min(MAX_ROUND, ROUND_NANOS / comparison.nanos()));
    }
    return comparison;
  }

  /**
   * Every call gets objects of its own, so that the fixed secret is no warmer in the cache. All
   * secrets are drawn before any is copied and prepared: the classes leave different garbage, and
   * secrets that lay between it would differ by some nanoseconds for their place in memory alone.
   */
  private void round(Welch comparison) {
    boolean[] isFixed = new boolean[roundSize];
    byte[][] drawn = new byte[roundSize][];
    for (int i = 0; i < roundSize; i++) {
      isFixed[i] = random.nextBoolean();
      drawn[i] = isFixed[i] ? secrets.fixed() : secrets.random(random);
    }
    List<Supplier<?>> calls = new ArrayList<>(roundSize);
    for (byte[] secret : drawn) {
      calls.add(operation.prepare(secret.clone()));
    }
    long[] nanos = new long[roundSize];
    for (int i = 0; i < roundSize; i++) {
      Supplier<?> call = calls.get(i);
      long start = clock.getAsLong();
      result = call.get();
      nanos[i] = clock.getAsLong() - start;
    }
    comparison.add(isFixed, nanos);
  }
}
