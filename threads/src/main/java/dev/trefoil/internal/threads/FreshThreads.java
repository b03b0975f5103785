package dev.trefoil.internal.threads;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Alkhatib and Aldalbahy's design: start a thread for each task, then join them all. */
final class FreshThreads extends Crew {
  @Override
  @Nullable Throwable runAll(int count, IntConsumer task) {
    @Nullable Throwable[] failures = new Throwable[count];
    List<Thread> threads = new ArrayList<>(count);
    try {
      for (int i = 0; i < count; i++) {
        int index = i;
        Thread thread =
            daemon("trefoil-step", () -> failures[index] = runShare(task, index, 1, index + 1));
        threads.add(thread);
        thread.start();
      }
    } finally {
      joinAll(threads);
    }
    Throwable failure = null;
    for (Throwable each : failures) {
      failure = merge(failure, each);
    }
    return failure;
  }

  @Override
  void endThreads() {
    // Each thread was joined by the call that started it.
  }
}
