package dev.trefoil.formula;

import java.util.function.IntConsumer;

/**
 * Decides which threads run a level: those field operations of a formula that do not depend on each
 * other. It is all that the {@code BigInteger} engines differ in.
 */
@FunctionalInterface
public interface LevelRunner extends AutoCloseable {
  /** Runs the steps one after another, on the calling thread. */
  LevelRunner SEQUENTIAL =
      (steps, products, execute) -> {
        for (int step = 0; step < steps; step++) {
          execute.accept(step);
        }
      };

  /**
   * Runs one level, on any threads. It returns when all steps have finished and their writes are
   * visible to the caller, and throws what any of them threw.
   *
   * @param steps how many there are, at least 1
   * @param products true for a level of products and inverses, false for a level of sums
   * @param execute to be called once with each number from 0 to {@code steps} − 1
   */
  void run(int steps, boolean products, IntConsumer execute);

  /** Ends the runner's threads, if it has any, and waits for them. */
  @Override
  default void close() {}
}
