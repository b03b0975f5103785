package dev.trefoil.jmh.peers;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.lanes.LaneSupport;
import dev.trefoil.jmh.harness.BenchmarkCommand;
import dev.trefoil.jmh.harness.CsvOption;
import dev.trefoil.jmh.harness.OutputFile;
import dev.trefoil.jmh.harness.ProgressLog;
import dev.trefoil.jmh.harness.Timing;
import dev.trefoil.jmh.harness.TimingOptions;
import dev.trefoil.jmh.peers.PeerRace.Row;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code trefoil bench peers}. */
@Command(
    name = "peers",
    sortOptions = false,
    description = {
      "Trefoil, with and without lanes, beside Bouncy Castle, SunEC and native code (10 minutes).",
      "Native code is libsecp256k1 on its curve, the system's libsodium for X25519, and otherwise"
          + " Amazon Corretto Crypto Provider."
    },
    footer = {
      "%nExamples:",
      "  trefoil bench peers",
      "  trefoil bench peers --quick --curve secp256k1 --operation sign,ecdh --provider lanes,native",
      "  trefoil bench peers --curve all --forks 3 --csv peers.csv"
    })
public final class PeersCommand extends BenchmarkCommand {
  /** After a shorter warm-up, some peers still have slow spells. */
  private static final Timing USUAL = new Timing(1, 24, 10, 150);

  private static final int LEAST_CURVE_BITS = 160;
  private static final String CURVES =
      "P-256,secp256k1,P-384,P-521,brainpoolP256r1,Ed25519,X25519,BIP340";

  @Option(
      names = "--curve",
      split = ",",
      paramLabel = "NAME",
      defaultValue = CURVES,
      description = "Named curves, or all. Default: " + CURVES + ".")
  List<String> curveNames = List.of();

  @Option(
      names = "--operation",
      split = ",",
      paramLabel = "NAME",
      description = {
        "sign, verify, ecdh; prepared (verify under one prepared key), repeated (one key, a new"
            + " object each time), cold (a new JVM's first signature), sum-256 and sum-4096"
            + " (so many products of public values, added up).",
        "Default: all, but only the first three on curves other than P-256."
      })
  List<String> operationNames = List.of();

  @Option(
      names = "--provider",
      split = ",",
      paramLabel = "NAME",
      description =
          "lanes (Trefoil with the Vector API), trefoil (without it), bc, sunec, native."
              + " Default: all that load.")
  List<String> providerNames = List.of("lanes", "trefoil", "bc", "sunec", "native");

  @Option(names = "--keys", hidden = true)
  int keys = PeerWorkload.KEYS;

  @Mixin TimingOptions timingOptions;
  @Mixin CsvOption csvOption;

  @Override
  protected void run() throws IOException, InterruptedException, GeneralSecurityException {
    Timing timing = timingOptions.applyTo(USUAL);
    List<Row> rows = rows();
    List<PeerProvider> peers = peers(timing);
    Optional<OutputFile> csv = csvOption.open();

    int sets = Math.max(1, timing.forks());
    ProgressLog progress = new ProgressLog(err(), rows.size() * sets);
    PeerRace race = new PeerRace(timing, progress);
    for (PeerSuite suite : rows.stream().map(Row::suite).distinct().toList()) {
      PeerWorkload workload = PeerWorkload.generate(suite, Math.max(1, keys));
      List<PeerProvider> able =
          peers.stream().filter(peer -> workload.suits(peer, err()::println)).toList();
      for (int i = 0; i < sets; i++) {
        race.run(workload, rows.stream().filter(row -> row.suite().equals(suite)).toList(), able);
      }
    }
    if (race.results.all().isEmpty()) {
      throw new IllegalArgumentException(
          "None of these providers can use these curves here. Add trefoil to --provider.");
    }
    progress.finish();
    out().print(new PeerTables(race, rows, peers, keys));
    save(csv, race.results);
  }

  private List<Row> rows() {
    List<PeerOperation> operations = chosen("operation", operationNames, PeerOperation.values());
    List<Row> rows = new ArrayList<>();
    for (PeerSuite suite : suites()) {
      boolean takesAll = !operationNames.isEmpty() || suite.name().equals("P-256");
      operations.stream()
          .filter(operation -> operation.existsIn(suite) && (takesAll || operation.isBasic()))
          .forEach(operation -> rows.add(new Row(suite, operation)));
    }
    if (rows.isEmpty()) {
      throw new IllegalArgumentException(
          "These curves have none of these operations. Leave out --operation.");
    }
    return rows;
  }

  private List<PeerSuite> suites() {
    if (curveNames.stream().anyMatch("all"::equalsIgnoreCase)) {
      Stream<PeerSuite> curves =
          EllipticCurve.names().stream()
              .map(PeerSuite::named)
              .filter(suite -> !isToy(suite) && !suite.name().equals("dik256k1"));
      return Stream.concat(curves, PeerSuite.SCHEMES.stream()).toList();
    }
    List<PeerSuite> suites = curveNames.stream().map(PeerSuite::named).distinct().toList();
    if (suites.stream().anyMatch(PeersCommand::isToy)) {
      throw new IllegalArgumentException("A toy curve has too few keys. Choose a full-size curve.");
    }
    return suites;
  }

  private static boolean isToy(PeerSuite suite) {
    return suite.family() == PeerSuite.Family.EC
        && suite.curve().p().bitLength() < LEAST_CURVE_BITS;
  }

  /** One shared JVM has lanes or has none, so it gives Trefoil one column, under its true name. */
  private List<PeerProvider> peers(Timing timing) {
    PeerProvider here =
        LaneSupport.obstacle().isEmpty() ? PeerProvider.LANES : PeerProvider.TREFOIL;
    return providerNames.stream()
        .map(PeerProvider::named)
        .map(peer -> timing.forks() == 0 && peer.isTrefoil() ? here : peer)
        .distinct()
        .toList();
  }
}
