package dev.trefoil.internal.threads;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Threads that run a few independent tasks side by side. Several threads may call one crew, and
 * then take turns. A task must not call its own crew.
 */
public abstract sealed class Crew implements AutoCloseable permits FreshThreads, Workers {
  private final Object turn = new Object();
  private volatile boolean closed;

  Crew() {}

  /** Returns a crew that starts one new thread for each task, while the caller only waits. */
  public static Crew freshThreads() {
    return new FreshThreads();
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
    return new Workers(threads);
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
  public final void run(int count, IntConsumer task) {
    Throwable failure;
    synchronized (turn) {
      if (closed) {
        throw new IllegalStateException("The engine's threads are closed. Open a new engine.");
      }
      failure = Thread.currentThread().isInterrupted() ? null : runAll(count, task);
    }
    if (failure instanceof RuntimeException exception) {
      throw exception;
    } else if (failure instanceof Error error) {
      throw error;
    } else if (failure != null) {
      throw new IllegalStateException(failure);
    } else if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("The computation was cancelled.");
    }
  }

  /** Waits for the tasks that are running, then ends every thread and waits for it. */
  @Override
  public final void close() {
    closed = true;
    synchronized (turn) {
      endThreads();
    }
  }

  /** Runs the tasks to their end and returns their failure, if any. */
  abstract @Nullable Throwable runAll(int count, IntConsumer task);

  /** Ends the threads, which are idle. It may be called again. */
  abstract void endThreads();

  /** Returns an unstarted thread that does not keep the JVM alive. */
  public static Thread daemon(String name, Runnable body) {
    Thread thread = new Thread(body, name);
    thread.setDaemon(true);
    return thread;
  }

  /** Waits until all the threads have ended. An interrupt is passed on to them, and kept. */
  public static void joinAll(List<Thread> threads) {
    boolean interrupted = false;
    for (int i = 0; i < threads.size(); ) {
      try {
        threads.get(i).join();
        i++;
      } catch (InterruptedException e) {
        interrupted = true;
        threads.forEach(Thread::interrupt);
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  /** Returns the earlier of two failures, with the later one suppressed in it. */
  @SuppressWarnings("ReferenceEquality") // A throwable cannot suppress itself.
  static @Nullable Throwable merge(@Nullable Throwable earlier, @Nullable Throwable later) {
    if (earlier != null && later != null && earlier != later) {
      earlier.addSuppressed(later);
    }
    return earlier != null ? earlier : later;
  }

  /** Runs every {@code stride}-th task from {@code first}, up to a failure, which it returns. */
  static @Nullable Throwable runShare(IntConsumer task, int first, int stride, int count) {
    try {
      for (int i = first; i < count; i += stride) {
        task.accept(i);
      }
      return null;
    } catch (Throwable failure) {
      return failure;
    }
  }
}
