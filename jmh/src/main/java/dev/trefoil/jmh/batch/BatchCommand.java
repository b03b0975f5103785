package dev.trefoil.jmh.batch;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.jmh.harness.BenchmarkCommand;
import dev.trefoil.jmh.harness.CsvOption;
import dev.trefoil.jmh.harness.OutputFile;
import dev.trefoil.jmh.harness.ProgressLog;
import dev.trefoil.jmh.harness.Timing;
import dev.trefoil.jmh.harness.TimingOptions;
import dev.trefoil.support.Bounds;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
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
      "  trefoil bench batch --quick --curve P-384 --operation sign --csv batch.csv"
    })
public final class BatchCommand extends BenchmarkCommand {
  private static final Timing USUAL = new Timing(1, 10, 5, 250);

  private static final int MAX_ITEMS = 100_000;

  @Option(
      names = "--curve",
      split = ",",
      paramLabel = "NAME",
      description = "Default: P-256,secp256k1.")
  List<String> curves = List.of("P-256", "secp256k1");

  @Option(
      names = "--operation",
      split = ",",
      paramLabel = "NAME",
      description = "sign, verify, ecdh. Default: all.")
  List<String> operationNames = List.of();

  @Option(names = "--items", paramLabel = "N", description = "The size of a batch. Default: 4096.")
  int items = 4096;

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "Rounds of one thread beside two. Default: 10.")
  int rounds = 10;

  @Mixin TimingOptions timingOptions;

  @Mixin CsvOption csvOption;

  @Override
  protected void run() throws IOException {
    Bounds.within("--items", items, 1, MAX_ITEMS);
    Bounds.within("--rounds", rounds, 1, TimingOptions.MOST);
    BatchRace race = new BatchRace(timingOptions.applyTo(USUAL), items, rounds);
    List<String> names =
        curves.stream().map(name -> EllipticCurve.named(name).name()).distinct().toList();
    List<BatchOperation> operations = chosen("operation", operationNames, BatchOperation.values());
    Optional<OutputFile> csv = csvOption.open();
    ProgressLog progress = new ProgressLog(err(), names.size() * operations.size());
    for (String curve : names) {
      race.run(curve, operations, progress);
    }
    progress.finish();
    out().print(race.report());
    save(csv, race.results());
  }
}
