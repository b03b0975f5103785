package dev.trefoil.jmh.batch;

import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.Machine;
import dev.trefoil.jmh.harness.ProgressLog;
import dev.trefoil.jmh.harness.Result;
import dev.trefoil.jmh.harness.Results;
import dev.trefoil.jmh.harness.Rival;
import dev.trefoil.jmh.harness.RivalJvm;
import dev.trefoil.jmh.harness.Timing;
import dev.trefoil.jmh.harness.Turns;
import dev.trefoil.jmh.peers.PeerBenchmark;
import dev.trefoil.jmh.peers.PeerSuite;
import dev.trefoil.jmh.peers.PeerWorkload;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Table;
import java.io.IOException;
import java.security.InvalidKeyException;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Times batches beside single calls and native code, and gathers the tables. */
final class BatchRace {
  /** About as long as a batch takes. */
  private static final Duration SLICE = Duration.ofMillis(100);

  private final Timing timing;
  private final int items;
  private final int rounds;
  private final Results results;
  private final Set<String> notes = new LinkedHashSet<>();
  private final Table times =
      new Table(2, "Curve", "Operation", "Single call", "Scalar batch", "Batch", "Native call");
  private final Table ratios =
      new Table(
          2,
          "Curve",
          "Operation",
          "Against single calls",
          "Against native calls",
          "Scalar batch",
          "Larger batch",
          "Two threads",
          "Two processes");

  BatchRace(Timing timing, int items, int rounds) {
    this.timing = timing;
    this.items = items;
    this.rounds = rounds;
    results = new Results(Machine.current(), timing + ", in turns; " + rounds + " more rounds");
  }

  /** Adds one set of JVMs' samples. */
  void run(PeerSuite suite, List<BatchOperation> operations, ProgressLog progress)
      throws IOException, InvalidKeyException {
    Optional<Rival> peer =
        PeerWorkload.generate(suite, Math.min(items, 4096)).startNative(notes::add);
    try (RivalJvm lanes = start(suite, true);
        RivalJvm second = start(suite, true);
        RivalJvm scalar = start(suite, false)) {
      notes.add("Batches run on: " + lanes.ready(false));
      for (BatchOperation operation : operations) {
        progress.begin(suite + " " + operation);
        Line line = new Line(suite, operation);
        Turns turns = new Turns(SLICE);
        turns.add(line.single(), lanes, BatchWork.job(operation, 0, 1));
        turns.add(line.batch(false), scalar, BatchWork.job(operation, 1, items));
        turns.add(line.batch(true), lanes, BatchWork.job(operation, 1, items));
        peer.ifPresent(rival -> turns.add(line.nativeCall(), rival, operation.toString()));
        turns.measure(timing, results);
        scale(line, lanes, second);
      }
    } finally {
      peer.ifPresent(Rival::close);
    }
  }

  private RivalJvm start(PeerSuite suite, boolean vectors) throws IOException {
    RivalJvm jvm =
        new RivalJvm(BatchWork.class, vectors, List.of(suite.name(), Integer.toString(items)));
    // Its warm-up must not share the cores with the next one's.
    jvm.ready(timing.warmUps() > 0);
    return jvm;
  }

  /** Two one-thread processes side by side show what the machine itself can give. */
  private void scale(Line line, RivalJvm first, RivalJvm second) throws IOException {
    String job = BatchWork.job(line.operation, 1, items);
    second.run(job, Duration.ofMillis((long) timing.warmUps() * timing.millis()).toNanos());
    for (int i = 0; i < rounds; i++) {
      String shared = BatchWork.job(line.operation, 2, items);
      results.add(line.way("twoThreads"), first.run(shared, 0).each());
      results.add(line.way("oneThread"), first.run(job, 0).each());
      first.start(job, 0);
      second.start(job, 0);
      results.add(
          line.way("twoProcesses"), 1 / (1 / first.finish().each() + 1 / second.finish().each()));
    }
    // One larger batch lasts as long as all of those rounds.
    for (int i = 0; i < (rounds + 3) / 4; i++) {
      String larger = BatchWork.job(line.operation, 1, BatchWork.LARGER * items);
      results.add(line.way("beforeLarger"), first.run(job, 0).each());
      results.add(line.way("larger"), first.run(larger, 0).each());
    }
  }

  Results results() {
    return results;
  }

  /** Puts a measured operation in the tables. */
  void tabulate(PeerSuite suite, BatchOperation operation) {
    Line line = new Line(suite, operation);
    Result batch = results.get(line.batch(true)).per(items);
    Result scalar = results.get(line.batch(false)).per(items);
    Result single = results.get(line.single());
    Optional<Result> peer = results.find(line.nativeCall());
    Result alone = results.get(line.way("oneThread"));
    Result larger = results.get(line.way("larger")).per(BatchWork.LARGER);
    times.row(
        suite,
        operation,
        Figures.time(single.time()),
        Figures.time(scalar.time()),
        Figures.time(batch.time()),
        peer.map(Result::time).map(Figures::time).orElse(Figures.NONE));
    ratios.row(
        suite,
        operation,
        Figures.ratio(batch.rateOver(single)),
        peer.map(batch::rateOver).map(Figures::ratio).orElse(Figures.NONE),
        Figures.ratio(scalar.rateOver(batch)),
        Figures.ratio(larger.rateOver(results.get(line.way("beforeLarger"))).value()),
        Figures.ratio(results.get(line.way("twoThreads")).rateOver(alone)),
        Figures.ratio(results.get(line.way("twoProcesses")).rateOver(alone)));
  }

  String report() {
    return """
        %s
        %s

        Time for one item, on one thread

        %s
        The batch's rate against calls; then the rates of other batches against it

        %s
        Timing: %s.
        Means with 95%% intervals. A ratio compares samples from the same moments.
        A batch has %s items and a larger one %s. A scalar batch runs without the Vector API.
        """
        .formatted(
            results.machine(),
            String.join("\n", notes),
            times,
            ratios,
            results.method(),
            Figures.count(items),
            Figures.count((long) BatchWork.LARGER * items));
  }

  /** Names the cases of one row, as the CSV has them. */
  private final class Line {
    private final PeerSuite suite;
    private final BatchOperation operation;

    Line(PeerSuite suite, BatchOperation operation) {
      this.suite = suite;
      this.operation = operation;
    }

    Case single() {
      return of("BatchBenchmark.single").with("vectors", true);
    }

    Case batch(boolean vectors) {
      return of("BatchBenchmark.batch").with("vectors", vectors);
    }

    Case nativeCall() {
      return Case.of(PeerBenchmark.class, operation.toString())
          .with("curve", suite)
          .with("provider", "native");
    }

    Case way(String name) {
      return of("BatchProcess." + name);
    }

    private Case of(String benchmark) {
      return new Case(benchmark, Map.of())
          .with("curve", suite)
          .with("operation", operation)
          .with("items", items);
    }
  }
}
