package dev.trefoil.jmh.batch;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.jmh.harness.BenchCommand;
import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.Estimate;
import dev.trefoil.jmh.harness.Figures;
import dev.trefoil.jmh.harness.Jmh;
import dev.trefoil.jmh.harness.Machine;
import dev.trefoil.jmh.harness.Progress;
import dev.trefoil.jmh.harness.Timing;
import dev.trefoil.jmh.harness.TimingOptions;
import dev.trefoil.jmh.peers.PeerBenchmark;
import dev.trefoil.lab.table.Table;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code trefoil bench batch}. */
@Command(
    name = "batch",
    sortOptions = false,
    description =
        "Batches beside single calls, with and without SIMD lanes and a second core (5 minutes).",
    footer = {
      "%nExamples:",
      "  trefoil bench batch",
      "  trefoil bench batch --quick --curve P-384"
    })
public final class BatchCommand extends BenchCommand {
  private static final Timing USUAL = new Timing(1, 10, 5, 250);
  private static final int LARGER = 10;
  private static final int MAX_ITEMS = 100_000;

  @Option(
      names = "--curve",
      split = ",",
      paramLabel = "NAME",
      description = "Default: P-256,secp256k1.")
  List<String> curves = List.of("P-256", "secp256k1");

  @Option(names = "--items", paramLabel = "N", description = "The size of a batch. Default: 4096.")
  int items = 4096;

  @Option(
      names = "--pairs",
      paramLabel = "N",
      description = "Rounds of one thread beside two. Default: 10.")
  int pairs = 10;

  @Mixin TimingOptions timingOptions;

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

  @Override
  protected void run() throws IOException {
    if (items < 1 || items > MAX_ITEMS || pairs < 1) {
      throw new IllegalArgumentException("--items must be 1 to 100,000, and --pairs at least 1.");
    }
    Timing timing = timingOptions.applyTo(USUAL);
    List<String> names = curves.stream().map(name -> EllipticCurve.named(name).name()).toList();
    Progress progress = new Progress(err(), names.size() * Job.OPERATIONS.size());
    String path = "";
    for (String curve : names) {
      try (BatchProcess first = new BatchProcess(curve, items);
          BatchProcess second = new BatchProcess(curve, items)) {
        for (String operation : Job.OPERATIONS) {
          progress.begin(curve + " " + operation);
          // This comes first, so that both processes are idle by the time that JMH measures.
          Scaling scaling = Scaling.measure(first, second, operation, pairs);
          measure(curve, operation, timing, scaling);
        }
        path = first.path();
      }
    }
    progress.finish();
    out().printf("%s%nBatches run on: %s%n%n", Machine.current(), path);
    out().printf("Time for one item, on one thread%n%n%s%n", times);
    out()
        .printf(
            "Rates against single calls; the larger batch and the second core against the batch%n%n%s%n",
            ratios);
    out().print(notes);
    out()
        .printf(
            "JMH, %s; means with 95%% intervals.%nA batch has %s items and a larger one %s. A scalar batch runs without the Vector API.%nThe last three columns are medians of %d interleaved rounds.%n",
            timing, Figures.count(items), Figures.count((long) LARGER * items), pairs);
  }

  private void measure(String curve, String operation, Timing timing, Scaling scaling) {
    Jmh plain = new Jmh();
    Jmh vectors = new Jmh().withJvmOptions(Jmh.VECTORS);
    Estimate single = plain.measure(of("single", curve, operation, items), timing).time();
    Estimate scalar = each(plain, curve, operation, items, timing);
    Estimate batch = each(vectors, curve, operation, items, timing);
    // One larger batch outlasts an iteration, so fewer iterations warm up as long.
    Timing few =
        new Timing(
            timing.forks(),
            (timing.warmUps() + 3) / 4,
            Math.min(timing.iterations(), 4),
            2 * timing.millis());
    Estimate larger = each(vectors, curve, operation, LARGER * items, few);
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
    if (curve.equals("P-256") && operation.equals("sign")) {
      notes.append(besideNative(batch, timing)).append(System.lineSeparator());
    }
  }

  private static String besideNative(Estimate batch, Timing timing) {
    Case sign =
        Case.of(PeerBenchmark.class, "sign").with("curve", "P-256").with("provider", "native");
    try {
      Estimate peer = new Jmh().measure(sign, timing).time();
      return "The native provider signs on P-256 in %s. The batch's rate is %s of that."
          .formatted(Figures.time(peer), Figures.ratio(peer.over(batch)));
    } catch (IllegalStateException e) {
      return "The native provider is left out: " + e.getMessage();
    }
  }

  private static Estimate each(Jmh jmh, String curve, String operation, int count, Timing timing) {
    return jmh.measure(of("batch", curve, operation, count), timing)
        .time()
        .over(new Estimate(count, 0));
  }

  private static Case of(String method, String curve, String operation, int count) {
    return Case.of(BatchBenchmark.class, method)
        .with("curve", curve)
        .with("operation", operation)
        .with("items", count);
  }
}
