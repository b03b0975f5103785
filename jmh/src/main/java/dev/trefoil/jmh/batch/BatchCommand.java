package dev.trefoil.jmh.batch;

import dev.trefoil.jmh.harness.BenchmarkCommand;
import dev.trefoil.jmh.harness.CsvOption;
import dev.trefoil.jmh.harness.OutputFile;
import dev.trefoil.jmh.harness.ProgressLog;
import dev.trefoil.jmh.harness.Timing;
import dev.trefoil.jmh.harness.TimingOptions;
import dev.trefoil.jmh.peers.PeerSuite;
import dev.trefoil.support.Bounds;
import java.io.IOException;
import java.security.InvalidKeyException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code trefoil bench batch}. */
@Command(
    name = "batch",
    sortOptions = false,
    description =
        "Batches beside single calls and native code, with and without SIMD lanes and a second"
            + " core (5 minutes).",
    footer = {
      "%nExamples:",
      "  trefoil bench batch",
      "  trefoil bench batch --quick --curve P-384 --operation sign --csv batch.csv"
    })
public final class BatchCommand extends BenchmarkCommand {
  private static final Timing USUAL = new Timing(1, 6, 10, 250);

  private static final int MAX_ITEMS = 100_000;

  @Option(
      names = "--curve",
      split = ",",
      paramLabel = "NAME",
      description = "Default: P-256,secp256k1,Ed25519,X25519,BIP340.")
  List<String> curves = List.of("P-256", "secp256k1", "Ed25519", "X25519", "BIP340");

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
  protected void run() throws IOException, InvalidKeyException {
    Bounds.within("--items", items, 1, MAX_ITEMS);
    Bounds.within("--rounds", rounds, 1, TimingOptions.MOST);
    Timing timing = timingOptions.applyTo(USUAL);
    List<BatchOperation> operations = chosen("operation", operationNames, BatchOperation.values());
    Map<PeerSuite, List<BatchOperation>> plan = new LinkedHashMap<>();
    for (PeerSuite suite : curves.stream().map(PeerSuite::named).toList()) {
      plan.put(suite, operations.stream().filter(each -> each.existsIn(suite)).toList());
    }
    plan.values().removeIf(List::isEmpty);
    if (plan.isEmpty()) {
      throw new IllegalArgumentException(
          "These curves have none of these operations. Leave out --operation.");
    }
    Optional<OutputFile> csv = csvOption.open();
    // Its cases need JVMs with different options, so --forks 0 still starts one set.
    int sets = Math.max(1, timing.forks());
    BatchRace race =
        new BatchRace(
            new Timing(sets, timing.warmUps(), timing.iterations(), timing.millis()),
            items,
            rounds);
    ProgressLog progress =
        new ProgressLog(err(), sets * plan.values().stream().mapToInt(List::size).sum());
    for (Map.Entry<PeerSuite, List<BatchOperation>> part : plan.entrySet()) {
      for (int i = 0; i < sets; i++) {
        race.run(part.getKey(), part.getValue(), progress);
      }
      part.getValue().forEach(operation -> race.tabulate(part.getKey(), operation));
    }
    progress.finish();
    out().print(race.report());
    save(csv, race.results());
  }
}
