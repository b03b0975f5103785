package dev.trefoil.jmh.batch;

import dev.trefoil.support.figures.Estimate;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjDoubleConsumer;

/**
 * What a batch and a second core buy: medians over rounds that each time single calls, one thread,
 * two threads, and two one-thread processes side by side. Taking turns cancels a machine's drift,
 * and the processes show what the machine itself can give.
 */
record BatchScaling(double batch, double threads, double processes) {
  /** Tells {@code samples} each time that counts, with the name of its way. */
  static BatchScaling measure(
      BatchProcess first,
      BatchProcess second,
      BatchOperation operation,
      int rounds,
      ObjDoubleConsumer<String> samples)
      throws IOException {
    List<Double> batch = new ArrayList<>();
    List<Double> threads = new ArrayList<>();
    List<Double> processes = new ArrayList<>();
    for (int i = -rounds / 2; i < rounds; i++) {
      double singly = first.time(operation, 0);
      double alone = first.time(operation, 1);
      double shared = first.time(operation, 2);
      first.start(operation, 1);
      second.start(operation, 1);
      double together = 1 / (1 / first.finish() + 1 / second.finish());
      if (i >= 0) {
        samples.accept("singleCalls", singly);
        samples.accept("oneThread", alone);
        samples.accept("twoThreads", shared);
        samples.accept("twoProcesses", together);
        batch.add(singly / alone);
        threads.add(alone / shared);
        processes.add(alone / together);
      }
    }
    return new BatchScaling(
        Estimate.median(batch), Estimate.median(threads), Estimate.median(processes));
  }
}
