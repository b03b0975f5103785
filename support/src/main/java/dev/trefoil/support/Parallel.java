package dev.trefoil.support;

import dev.trefoil.internal.threads.Threads;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;

/**
 * Numbered tasks on several threads, none of which outlives the call. A failure, or an interrupt of
 * the caller, interrupts the rest, so each must {@linkplain Cancellation#check check} often.
 */
public final class Parallel {
  private static final String NAME = "trefoil-parallel";

  private Parallel() {}

  /** Returns how many processors this JVM may use. */
  public static int cores() {
    return Math.min(Threads.MAX, Runtime.getRuntime().availableProcessors());
  }

  /** Returns a number of threads, or throws an error that gives the limits. */
  public static int checked(int threads) {
    return Bounds.within("the number of threads", threads, 1, Threads.MAX);
  }

  /** Gives each thread its number, and returns what the first to finish returns or throws. */
  public static <T> T first(int threads, IntFunction<T> search) {
    CompletableFuture<T> first = new CompletableFuture<>();
    List<Thread> rivals = new ArrayList<>();
    checked(threads);
    for (int i = 0; i < threads; i++) {
      int number = i;
      Runnable rival = () -> first.completeAsync(() -> search.apply(number), Runnable::run);
      rivals.add(Threads.daemon(NAME + "-" + number, rival));
    }
    try {
      rivals.forEach(Thread::start);
      return first.get();
    } catch (InterruptedException e) {
      throw Cancellation.after(e);
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } finally {
      rivals.forEach(Thread::interrupt);
      Threads.joinAll(rivals);
    }
  }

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

  /** Returns the result of the lowest-numbered task that has one, however many threads look. */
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

  /** Hands out numbers in order, from 0, until a task fails or returns false. */
  private static void share(int threads, IntPredicate task) {
    AtomicInteger next = new AtomicInteger();
    AtomicBoolean over = new AtomicBoolean();
    Threads.runAll(
        NAME,
        checked(threads),
        thread -> {
          try {
            do {
              Cancellation.check();
            } while (!over.get() && task.test(next.getAndIncrement()));
          } finally {
            over.set(true);
          }
        });
  }
}
