package dev.trefoil.internal.threads;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The design of Alkhatib and Aldalbahy, "A Low-Cost and High-Performance Cryptosystem Using
 * Tripling-Oriented Elliptic Curve", beside its sequential counterpart.
 *
 * <p>A point formula is cut into levels, whose steps do not depend on each other. The first level
 * of the homogeneous doubling is X², Y², Z² and X·Z. An engine calls one of these two methods for
 * each level in turn, and {@code step} computes one step on {@code BigInteger}.
 */
public final class PaperDesign {
  private PaperDesign() {}

  /** The {@code sequential} engine: one step after another. */
  public static void inSequence(int steps, IntConsumer step) {
    for (int i = 0; i < steps; i++) {
      step.accept(i);
    }
  }

  /** The {@code threads} engine: start a new thread for each step, then join them all. */
  public static void onThreads(int steps, IntConsumer step) {
    List<Thread> threads = new ArrayList<>();
    @Nullable Throwable[] failures = new Throwable[steps];
    try {
      for (int i = 0; i < steps; i++) {
        int own = i;
        Thread thread =
            Threads.daemon("trefoil-step", () -> failures[own] = Threads.attempt(step, own));
        threads.add(thread);
        thread.start();
      }
      for (Thread thread : threads) {
        thread.join();
      }
    } catch (InterruptedException cancelled) {
      Thread.currentThread().interrupt();
    } finally {
      Threads.joinAll(threads); // Even after an interrupt, no step outlives its level.
    }
    Threads.rethrow(failures);
  }
}
