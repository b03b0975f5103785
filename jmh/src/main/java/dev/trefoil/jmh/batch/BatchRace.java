package dev.trefoil.jmh.batch;

import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.Jmh;
import dev.trefoil.jmh.harness.Machine;
import dev.trefoil.jmh.harness.ProgressLog;
import dev.trefoil.jmh.harness.Result;
import dev.trefoil.jmh.harness.Results;
import dev.trefoil.jmh.harness.Timing;
import dev.trefoil.jmh.peers.PeerBenchmark;
import dev.trefoil.support.figures.Estimate;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Table;
import java.io.IOException;
import java.util.List;

/** Times batches beside single calls, and gathers the tables. */
final class BatchRace {
  private static final int LARGER = 10;

  private final Timing timing;
  private final int items;
  private final int rounds;
  private final Results results;
  private final Table times =
      new Table(2, "Curve", "Operation", "Single call", "Scalar batch", "Batch", "Larger batch");
  private final Table ratios =
      new Table(
          2,
          "Curve",
          "Operation",
          "Scalar batch's rate",
          "Batch's rate",
          "Larger batch's time",
          "Batch's rate, paired",
          "Two threads",
          "Two processes");
  private final StringBuilder notes = new StringBuilder();
  private String path = "";

  BatchRace(Timing timing, int items, int rounds) {
    this.timing = timing;
    this.items = items;
    this.rounds = rounds;
    results = new Results(Machine.current(), timing + "; " + rounds + " interleaved rounds");
  }

  void run(String curve, List<BatchOperation> operations, ProgressLog progress) throws IOException {
    try (BatchProcess first = new BatchProcess(curve, items);
        BatchProcess second = new BatchProcess(curve, items)) {
      for (BatchOperation operation : operations) {
        progress.begin(curve + " " + operation);
        // This comes first, so that both processes are idle by the time that JMH measures.
        BatchScaling scaling =
            BatchScaling.measure(
                first,
                second,
                operation,
                rounds,
                (way, nanos) ->
                    results.add(of(BatchProcess.class, way, curve, operation, items), nanos));
        measure(curve, operation, scaling);
      }
      path = first.path();
    }
  }

  Results results() {
    return results;
  }

  String report() {
    return """
        %s
        Batches run on: %s

        Time for one item, on one thread

        %s
        Rates against single calls; the larger batch and the second core against the batch

        %s
        %sJMH, %s; means with 95%% intervals.
        A batch has %s items and a larger one %s. A scalar batch runs without the Vector API.
        The last three columns are medians of %d interleaved rounds.
        """
        .formatted(
            results.machine(),
            path,
            times,
            ratios,
            notes,
            timing,
            Figures.count(items),
            Figures.count((long) LARGER * items),
            rounds);
  }

  private void measure(String curve, BatchOperation operation, BatchScaling scaling) {
    Estimate single =
        time(of(BatchBenchmark.class, "single", curve, operation, items), false, timing);
    Estimate scalar = perItem(curve, operation, items, false, timing);
    Estimate batch = perItem(curve, operation, items, true, timing);
    // One larger batch outlasts an iteration, so fewer iterations warm up as long.
    Timing few =
        new Timing(
            timing.forks(),
            (timing.warmUps() + 3) / 4,
            Math.min(timing.iterations(), 4),
            2 * timing.millis());
    Estimate larger = perItem(curve, operation, LARGER * items, true, few);
    times.row(
        curve,
        operation,
        Figures.time(single),
        Figures.time(scalar),
        Figures.time(batch),
        Figures.time(larger));
    ratios.row(
        curve,
        operation,
        Figures.ratio(single.over(scalar)),
        Figures.ratio(single.over(batch)),
        Figures.ratio(larger.over(batch)),
        Figures.ratio(scaling.batch()),
        Figures.ratio(scaling.threads()),
        Figures.ratio(scaling.processes()));
    if (curve.equals("P-256") && operation == BatchOperation.SIGN) {
      notes.append(besideNative(batch)).append('\n');
    }
  }

  private String besideNative(Estimate batch) {
    Case sign =
        Case.of(PeerBenchmark.class, "sign").with("curve", "P-256").with("provider", "native");
    try {
      Estimate peer = time(sign, false, timing);
      return "The native provider signs on P-256 in %s. The batch's rate is %s of that."
          .formatted(Figures.time(peer), Figures.ratio(peer.over(batch)));
    } catch (IllegalStateException e) {
      return "The native provider is left out: " + e.getMessage();
    }
  }

  private Estimate perItem(
      String curve, BatchOperation operation, int count, boolean vectors, Timing length) {
    return time(of(BatchBenchmark.class, "batch", curve, operation, count), vectors, length)
        .over(Estimate.exact(count));
  }

  private Estimate time(Case timed, boolean vectors, Timing length) {
    Result result =
        (vectors ? new Jmh().withJvmOptions(Jmh.VECTORS) : new Jmh()).measure(timed, length);
    results.add(timed.with("vectors", vectors), result);
    return result.time();
  }

  private static Case of(
      Class<?> type, String method, String curve, BatchOperation operation, int count) {
    return Case.of(type, method)
        .with("curve", curve)
        .with("operation", operation)
        .with("items", count);
  }
}
