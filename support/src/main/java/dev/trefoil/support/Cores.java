package dev.trefoil.support;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;

/** Runs a search on several threads. */
public final class Cores {
  private static final int MAX_THREADS = 1024;

  private Cores() {}

  /** Returns how many processors this JVM may use. */
  public static int available() {
    return Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());
  }

  /** Returns a number of threads, or throws an error that gives the limits. */
  public static int checked(int threads) {
    return Bounds.within("the number of threads", threads, 1, MAX_THREADS);
  }

  /**
   * Gives each thread its number, from 0, and returns what the first to finish returns or throws.
   * The others are interrupted and waited for, so each must {@linkplain Cancellation#check check}
   * often.
   *
   * @throws CancellationException if the calling thread is interrupted; the flag stays set
   */
  public static <T> T first(int threads, IntFunction<T> search) {
    ExecutorService pool = Executors.newFixedThreadPool(checked(threads));
    List<Future<T>> running = new ArrayList<>();
    try {
      var finished = new ExecutorCompletionService<T>(pool);
      for (int i = 0; i < threads; i++) {
        int number = i;
        running.add(finished.submit(() -> search.apply(number)));
      }
      return finished.take().get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("cancelled");
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } finally {
      running.forEach(each -> each.cancel(true));
      stop(pool);
    }
  }

  private static void stop(ExecutorService pool) {
    pool.shutdownNow();
    boolean interrupted = Thread.interrupted();
    try {
      pool.awaitTermination(10, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      interrupted = true;
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
