package dev.trefoil.internal.lanes;

import dev.trefoil.internal.field.Modulus;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/**
 * Runs lane code on dummy values until HotSpot has compiled it. Until then it is about a hundred
 * times slower than scalar code. The thread sleeps while it waits for the compiler.
 */
public final class WarmUp {
  /** C2 takes up a method after 5,000 calls, or more if it is busy. */
  private static final int CALLS = 7_000;

  private static final int CALLS_BETWEEN_LOOKS = 200;
  private static final long PAUSE_MILLIS = 25;

  /** Without a pause, so many looks take about a minute. */
  private static final int MOST_LOOKS = 1_500;

  private static final int TURNS = 5;

  private WarmUp() {}

  /**
   * Warms up the products, which all else calls, and tells whether four of them now beat one on the
   * generic loop.
   */
  static boolean products(LaneKernels kernels, Modulus modulus) {
    double[] bundle = kernels.element();
    long[] words = new long[modulus.limbs()];
    Runnable lanes =
        () -> {
          kernels.multiply(bundle, bundle, bundle);
          kernels.square(bundle, bundle);
        };
    Runnable scalar =
        () -> {
          for (int i = 0; i < LaneKernels.LANES; i++) {
            modulus.multiply(words, words, words);
          }
        };
    return until(
        () -> {
          lanes.run();
          scalar.run();
        },
        () -> beats(lanes, scalar));
  }

  /**
   * Repeats a round until there is evidence that it is compiled, and tells whether that came.
   *
   * @throws CancellationException if the thread is interrupted, which it then stays
   */
  static boolean until(Runnable round, BooleanSupplier evidence) {
    for (int look = -CALLS / CALLS_BETWEEN_LOOKS; look < MOST_LOOKS; look++) {
      for (int i = 0; i < CALLS_BETWEEN_LOOKS && look < MOST_LOOKS / 10; i++) {
        round.run();
      }
      if (look >= 0 && evidence.getAsBoolean()) {
        return true;
      }
      try {
        Thread.sleep(look < 0 ? 0 : PAUSE_MILLIS);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new CancellationException("The warm-up was cancelled.");
      }
    }
    return false;
  }

  /** Lets two pieces of work take turns, and tells whether the first one's best time is shorter. */
  public static boolean beats(Runnable one, Runnable other) {
    long bestOfOne = Long.MAX_VALUE;
    long bestOfOther = Long.MAX_VALUE;
    for (int turn = 0; turn < TURNS; turn++) {
      bestOfOne = Math.min(bestOfOne, time(one));
      bestOfOther = Math.min(bestOfOther, time(other));
    }
    return bestOfOne < bestOfOther;
  }

  private static long time(Runnable work) {
    long start = System.nanoTime();
    work.run();
    return System.nanoTime() - start;
  }
}
