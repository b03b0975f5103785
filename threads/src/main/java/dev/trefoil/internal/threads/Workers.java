package dev.trefoil.internal.threads;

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
final class Workers extends Crew {
  private final int threads;
  private final List<Worker> workers = new ArrayList<>();

  Workers(int threads) {
    this.threads = threads;
  }

  @Override
  @Nullable Throwable runAll(int count, IntConsumer task) {
    int shares = Math.max(1, Math.min(threads, count));
    while (workers.size() < shares - 1) {
      workers.add(Worker.start());
    }
    // The caller starts first, so it takes share 0, which is never smaller than another.
    for (int i = 1; i < shares; i++) {
      workers.get(i - 1).post(new Worker.Share(task, i, shares, count));
    }
    Throwable failure = runShare(task, 0, shares, count);
    for (int i = 1; i < shares; i++) {
      failure = merge(failure, workers.get(i - 1).finish());
    }
    return failure;
  }

  @Override
  void endThreads() {
    joinAll(workers.stream().map(Worker::dismiss).toList());
    workers.clear();
  }
}
