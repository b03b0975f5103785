package dev.trefoil.internal.threads;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Starting and joining threads, and bringing their failures back to the caller. */
public final class Threads {
  /** The most threads that one piece of work may ask for. */
  public static final int MAX = 1024;

  private Threads() {}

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

  /**
   * Runs tasks 0 to {@code count - 1} side by side, task 0 on the calling thread, and waits for
   * them all. The first failure is thrown, and interrupts the other new threads. It never
   * interrupts the caller, so task 0 learns of it only through state that the tasks share.
   *
   * @throws CancellationException if a task throws it, as each should once it is interrupted
   */
  public static void runAll(String name, int count, IntConsumer task) {
    AtomicReference<@Nullable Throwable> first = new AtomicReference<>();
    List<Thread> helpers = new ArrayList<>();
    IntConsumer guarded =
        number -> {
          Throwable failure = attempt(task, number);
          if (failure != null && first.compareAndSet(null, failure)) {
            helpers.forEach(Thread::interrupt);
          }
        };
    for (int i = 1; i < count; i++) {
      int number = i;
      helpers.add(daemon(name + "-" + i, () -> guarded.accept(number)));
    }
    try {
      // One that starts after the failure has missed the interrupt.
      for (Thread helper : helpers) {
        helper.start();
        if (first.get() != null) {
          helper.interrupt();
        }
      }
      guarded.accept(0);
    } finally {
      joinAll(helpers);
    }
    rethrow(first.get());
  }

  /** Runs one task, and returns its failure, if any. */
  static @Nullable Throwable attempt(IntConsumer task, int number) {
    try {
      task.accept(number);
      return null;
    } catch (Throwable failure) {
      return failure;
    }
  }

  /** Throws the first failure that is not null, with the later ones suppressed in it. */
  @SuppressWarnings("ReferenceEquality") // A throwable cannot suppress itself.
  static void rethrow(@Nullable Throwable... failures) {
    Throwable first = null;
    for (Throwable failure : failures) {
      if (first == null) {
        first = failure;
      } else if (failure != null && failure != first) {
        first.addSuppressed(failure);
      }
    }
    if (first instanceof Error error) {
      throw error;
    } else if (first != null) {
      throw first instanceof RuntimeException e ? e : new IllegalStateException(first);
    }
  }
}
