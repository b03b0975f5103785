package dev.trefoil.support;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;

/**
 * Numbered tasks on several threads, with results that do not depend on how many. Failure and
 * cancelling work as in {@link Cores#first}.
 */
public final class Parallel {
  private Parallel() {}

  /** Returns the results of tasks 0 to count − 1, in order. */
  public static <T> List<T> map(int threads, int count, IntFunction<T> task) {
    Map<Integer, T> results = new ConcurrentSkipListMap<>();
    share(
        threads,
        index -> {
          if (index < count) {
            results.put(index, task.apply(index));
          }
          return index < count;
        });
    return List.copyOf(results.values());
  }

  /** Returns the result of the lowest-numbered task, from 0, that has one. */
  public static <T> T earliest(int threads, IntFunction<Optional<T>> task) {
    ConcurrentSkipListMap<Integer, T> found = new ConcurrentSkipListMap<>();
    share(
        threads,
        index -> {
          task.apply(index).ifPresent(result -> found.put(index, result));
          return found.isEmpty();
        });
    return found.firstEntry().getValue();
  }

  /** Hands out numbers in order. A thread leaves when its task returns false. */
  private static void share(int threads, IntPredicate task) {
    AtomicInteger next = new AtomicInteger();
    Runnable work =
        () -> {
          do {
            Cancellation.check();
          } while (task.test(next.getAndIncrement()));
        };
    if (threads == 1) {
      work.run();
      return;
    }
    CountDownLatch working = new CountDownLatch(threads);
    Cores.first(
        threads,
        number -> {
          work.run();
          working.countDown();
          try {
            working.await();
          } catch (InterruptedException e) {
            throw new CancellationException("cancelled");
          }
          return number;
        });
  }
}
