package dev.trefoil.jmh.batch;

import java.io.IOException;
import java.util.Arrays;

/**
 * What a batch and a second core buy: medians over rounds that each time single calls, one thread,
 * two threads, and two one-thread processes side by side. Taking turns cancels a machine's drift,
 * and the processes show what the machine itself can give.
 */
record Scaling(double batch, double threads, double processes) {
  static Scaling measure(BatchProcess first, BatchProcess second, String operation, int rounds)
      throws IOException {
    double[] batch = new double[rounds];
    double[] threads = new double[rounds];
    double[] processes = new double[rounds];
    for (int i = -rounds / 2; i < rounds; i++) {
      double singly = first.time(operation, 0);
      double alone = first.time(operation, 1);
      double shared = first.time(operation, 2);
      first.start(operation, 1);
      second.start(operation, 1);
      double rate = 1 / first.finish() + 1 / second.finish();
      if (i >= 0) {
        batch[i] = singly / alone;
        threads[i] = alone / shared;
        processes[i] = alone * rate;
      }
    }
    return new Scaling(median(batch), median(threads), median(processes));
  }

  private static double median(double[] values) {
    Arrays.sort(values);
    return (values[(values.length - 1) / 2] + values[values.length / 2]) / 2;
  }
}
