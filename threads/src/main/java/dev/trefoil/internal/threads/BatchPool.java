package dev.trefoil.internal.threads;

import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;

/**
 * Runs blocks of work on the calling thread and on helpers. A block takes milliseconds, so helpers
 * are started for each call and joined before it returns. Each takes the next block when it is
 * free, and so only one block for each thread is in memory. Thread-safe.
 */
public final class BatchPool {
  /** Large enough to share an inversion thinly, and small enough to stay in a core's cache. */
  private static final int MAX_BLOCK = 512;

  private static final int MIN_BLOCK = 128;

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
    if (threads < 1 || threads > Threads.MAX) {
      throw new IllegalArgumentException(
          "Choose 1 to " + Threads.MAX + " threads, not " + threads + ".");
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
    run(new Job(count, MIN_BLOCK, MAX_BLOCK, task), progress);
  }

  /**
   * Does the same in one block for each thread, up to a limit, for work that gains from their size.
   */
  public void runWhole(int count, int maxBlock, Task task, IntConsumer progress) {
    int block = Math.max(MIN_BLOCK, Math.min(maxBlock, (count - 1) / threads + 1));
    run(new Job(count, block, block, task), progress);
  }

  private void run(Job job, IntConsumer progress) {
    if (closed) {
      throw new IllegalStateException("This batch is closed.");
    }

    int useful = Math.min(threads, (job.count - 1) / job.minBlock + 1);
    Threads.runAll("trefoil-batch", useful, i -> job.work(i == 0 ? progress : done -> {}));
    progress.accept(job.count);
  }

  /** Cancels running calls after their current blocks, and refuses new ones. */
  public void close() {
    closed = true;
  }

  private final class Job {
    final int count;
    final int minBlock;
    final int maxBlock;
    final Task task;
    final AtomicInteger next = new AtomicInteger();
    final AtomicInteger done = new AtomicInteger();

    Job(int count, int minBlock, int maxBlock, Task task) {
      this.minBlock = minBlock;
      this.maxBlock = maxBlock;
      this.count = count;
      this.task = task;
    }

    /** Shared work comes in smaller blocks towards its end, so that no thread waits for long. */
    private int endOfBlock(int from) {
      int left = count - from;
      int share = threads == 1 ? left : left / (threads + 1);
      return from + Math.min(left, Math.max(minBlock, Math.min(maxBlock, share)));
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
      } finally {
        next.set(count); // After a failure, the others take no more.
      }
    }
  }
}
