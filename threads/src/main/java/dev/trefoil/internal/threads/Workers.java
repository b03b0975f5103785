package dev.trefoil.internal.threads;

import dev.trefoil.formula.LevelRunner;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Threads that stay alive, made as cheap to hand work to as Java allows. The caller computes a
 * share itself. Each worker has a mailbox of its own, so there is no queue and no shared counter. A
 * share that its worker has not begun by the time the caller is free is taken back, so a worker
 * that is asleep or has no core delays nothing.
 */
final class Workers implements LevelRunner {
  private final int threads;
  private final List<Worker> workers = new ArrayList<>();

  Workers(int threads) {
    this.threads = threads;
  }

  /** Keeps sums on the calling thread, since one costs less than handing it over. */
  @Override
  public void run(int count, boolean products, IntConsumer task) {
    int shares = Math.min(threads, count);
    if (!products || shares <= 1) {
      PaperDesign.inSequence(count, task);
      return;
    }
    while (workers.size() < shares - 1) {
      workers.add(Worker.start());
    }
    // The caller starts first, so it takes share 0, which is never smaller than another.
    for (int i = 1; i < shares; i++) {
      workers.get(i - 1).post(new Worker.Share(task, i, shares, count));
    }
    @Nullable Throwable[] failures = new Throwable[shares];
    failures[0] = new Worker.Share(task, 0, shares, count).run();
    for (int i = 1; i < shares; i++) {
      failures[i] = workers.get(i - 1).finish();
    }
    Threads.rethrow(failures);
  }

  @Override
  public void close() {
    Threads.joinAll(workers.stream().map(Worker::dismiss).toList());
    workers.clear();
  }
}
