package dev.trefoil.internal.threads;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs blocks of work on the calling thread and on helpers. A block takes milliseconds, so helpers
 * are started for each call and joined before it returns. Each takes the next block when it is
 * free, and so only one block for each thread is in memory. Thread-safe.
 */
public final class BatchPool {
  /** Large enough to share an inversion thinly, and small enough to stay in a core's cache. */
  private static final int MAX_BLOCK = 512;

  private static final int MIN_BLOCK = 128;
  private static final int MAX_THREADS = 1024;

  /** The work on the items from {@code from} up to {@code to}. */
  @FunctionalInterface
  public interface Task {
    /** Does that work. Other threads may be doing other blocks. */
    void run(int from, int to);
  }

  private final int threads;
  private volatile boolean closed;

  /** Uses 1 to 1,024 threads, the caller's among them. */
  public BatchPool(int threads) {
    if (threads < 1 || threads > MAX_THREADS) {
      throw new IllegalArgumentException(
          "Choose 1 to " + MAX_THREADS + " threads, not " + threads + ".");
    }
    this.threads = threads;
  }

  /**
   * Runs the task on all items, and throws what it threw on any thread.
   *
   * @param progress hears the number of finished items, on the calling thread
   * @throws CancellationException if that thread is interrupted, or the pool is closed meanwhile
   */
  public void run(int count, Task task, IntConsumer progress) {
    if (closed) {
      throw new IllegalStateException("This batch is closed.");
    }
    Job job = new Job(count, task);
    List<Thread> helpers = new ArrayList<>();
    try {
      for (int i = 1; i < threads && (long) i * MIN_BLOCK < count; i++) {
        Thread helper = Crew.daemon("trefoil-batch-" + i, () -> job.work(done -> {}));
        helper.start();
        helpers.add(helper);
      }
      job.work(progress);
    } finally {
      job.next.set(count);
      Crew.joinAll(helpers);
    }
    Throwable failure = job.failure.get();
    if (failure instanceof Error error) {
      throw error;
    } else if (failure != null) {
      throw (RuntimeException) failure;
    }
    progress.accept(count);
  }

  /** Cancels running calls after their current blocks, and refuses new ones. */
  public void close() {
    closed = true;
  }

  private final class Job {
    final int count;
    final Task task;
    final AtomicInteger next = new AtomicInteger();
    final AtomicInteger done = new AtomicInteger();
    final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

    Job(int count, Task task) {
      this.count = count;
      this.task = task;
    }

    /** Shared work comes in smaller blocks towards its end, so that no thread waits for long. */
    private int endOfBlock(int from) {
      int left = count - from;
      int share = threads == 1 ? left : left / (threads + 1);
      return from + Math.min(left, Math.max(MIN_BLOCK, Math.min(MAX_BLOCK, share)));
    }

    private int take() {
      return next.getAndUpdate(this::endOfBlock);
    }

    void work(IntConsumer progress) {
      try {
        for (int from = take(); from < count; from = take()) {
          if (closed || Thread.currentThread().isInterrupted()) {
            throw new CancellationException("The batch was cancelled.");
          }
          int to = endOfBlock(from);
          task.run(from, to);
          int finished = done.addAndGet(to - from);
          if (finished < count) {
            progress.accept(finished);
          }
        }
      } catch (RuntimeException | Error e) {
        failure.compareAndSet(null, e);
        next.set(count);
      }
    }
  }
}
