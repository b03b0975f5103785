package dev.trefoil.internal.threads;

import dev.trefoil.formula.LevelRunner;
import java.util.concurrent.CancellationException;
import java.util.function.IntConsumer;

/**
 * Threads that run a few independent tasks side by side. Several threads may call one crew, and
 * then take turns. A task must not call its own crew.
 */
public final class Crew implements LevelRunner {
  private final LevelRunner threads;
  private final Object turn = new Object();
  private volatile boolean closed;

  private Crew(LevelRunner threads) {
    this.threads = threads;
  }

  /** Returns a crew that starts one new thread for each task, while the caller only waits. */
  public static Crew freshThreads() {
    return new Crew((steps, products, execute) -> PaperDesign.onThreads(steps, execute));
  }

  /**
   * Returns a crew of threads that stay alive from its first use until it is closed.
   *
   * @param threads how many threads share the tasks, the caller's included
   */
  public static Crew workers(int threads) {
    if (threads < 1) {
      throw new IllegalArgumentException("A crew needs at least one thread, not " + threads + ".");
    }
    return new Crew(new Workers(threads));
  }

  /**
   * Runs tasks 0 to {@code count - 1}. However the call ends, no task is still running, and what
   * the tasks wrote is visible to the caller. If tasks fail, it throws the first failure with the
   * others suppressed, and the crew stays usable.
   *
   * @throws CancellationException if the caller is interrupted, which it then stays; the tasks that
   *     it is waiting for are interrupted too
   * @throws IllegalStateException if the crew is closed
   */
  public void run(int count, IntConsumer task) {
    run(count, true, task);
  }

  @Override
  public void run(int steps, boolean products, IntConsumer execute) {
    synchronized (turn) {
      if (closed) {
        throw new IllegalStateException("The engine's threads are closed. Open a new engine.");
      }
      if (!Thread.currentThread().isInterrupted()) {
        threads.run(steps, products, execute);
      }
    }
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("The computation was cancelled.");
    }
  }

  /** Waits for the tasks that are running, then ends every thread and waits for it. */
  @Override
  public void close() {
    closed = true;
    synchronized (turn) {
      threads.close();
    }
  }
}
