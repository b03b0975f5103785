package dev.trefoil.jmh.peers;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.jmh.harness.BenchmarkCommand;
import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.CsvOption;
import dev.trefoil.jmh.harness.Jmh;
import dev.trefoil.jmh.harness.Machine;
import dev.trefoil.jmh.harness.OutputFile;
import dev.trefoil.jmh.harness.ProgressLog;
import dev.trefoil.jmh.harness.Results;
import dev.trefoil.jmh.harness.Timing;
import dev.trefoil.jmh.harness.TimingOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.NoSuchProviderException;
import java.security.Provider;
import java.security.ProviderException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code trefoil bench peers}. */
@Command(
    name = "peers",
    sortOptions = false,
    description = {
      "Trefoil beside Bouncy Castle, SunEC and a native provider (under 4 minutes).",
      "All get the same JCA calls. The native one is Amazon Corretto Crypto Provider (ACCP)."
    },
    footer = {
      "%nExamples:",
      "  trefoil bench peers",
      "  trefoil bench peers --quick --curve secp256k1 --operation sign,ecdh --provider trefoil,bc",
      "  trefoil bench peers --curve all --forks 3 --csv peers.csv"
    })
public final class PeersCommand extends BenchmarkCommand {
  private static final Timing USUAL = new Timing(1, 8, 5, 250);
  private static final int LEAST_CURVE_BITS = 160;

  @Option(
      names = "--curve",
      split = ",",
      paramLabel = "NAME",
      description = "Named curves, or all. Default: P-256,secp256k1,P-384,P-521,brainpoolP256r1.")
  List<String> curveNames = List.of("P-256", "secp256k1", "P-384", "P-521", "brainpoolP256r1");

  @Option(
      names = "--operation",
      split = ",",
      paramLabel = "NAME",
      description = {
        "sign, verify, ecdh; prepared (verify under one prepared key), repeated (one key, a new"
            + " object each time), cold (a new JVM's first signature).",
        "Default: all, the last three on P-256 only."
      })
  List<String> operationNames = List.of();

  @Option(
      names = "--provider",
      split = ",",
      paramLabel = "NAME",
      description = "trefoil, bc, sunec, native. Default: all that load.")
  List<String> providerNames = List.of("trefoil", "bc", "sunec", "native");

  @Option(names = "--keys", hidden = true)
  int keys = PeerWorkload.KEYS;

  @Mixin TimingOptions timingOptions;
  @Mixin CsvOption csvOption;

  /** One row of the tables, with the providers that support its curve. */
  record Row(
      EllipticCurve curve,
      PeerOperation operation,
      List<PeerProvider> peers,
      PeerWorkload workload) {}

  @Override
  protected void run() throws IOException, InterruptedException {
    Timing timing = timingOptions.applyTo(USUAL);
    List<EllipticCurve> curves = curves();
    List<PeerOperation> operations =
        operationNames.stream().map(PeerOperation::named).distinct().toList();
    Optional<OutputFile> csv = csvOption.open();
    Map<PeerProvider, Provider> providers = loadProviders();

    Path folder = Files.createTempDirectory("trefoil-bench");
    folder.toFile().deleteOnExit();
    List<Row> rows = new ArrayList<>();
    for (EllipticCurve curve : curves) {
      err().println("Making keys on " + curve.name());
      PeerWorkload workload = PeerWorkload.generate(curve, Math.max(1, keys));
      workload.save(folder, curve);
      List<PeerProvider> able =
          providers.entrySet().stream()
              .filter(provider -> supports(provider.getValue(), workload))
              .map(Map.Entry::getKey)
              .toList();
      for (PeerOperation operation :
          operations.isEmpty() ? List.of(PeerOperation.values()) : operations) {
        if (!operations.isEmpty() || operation.isBasic() || curve.name().equals("P-256")) {
          rows.add(new Row(curve, operation, able, workload));
        }
      }
    }
    if (rows.stream().allMatch(row -> row.peers().isEmpty())) {
      throw new IllegalArgumentException(
          "None of these providers can use these curves here. Add trefoil to --provider.");
    }

    Results results = measure(rows, timing, folder);
    out().print(new PeerTables(results, rows, providers, keys));
    save(csv, results);
  }

  private List<EllipticCurve> curves() {
    if (curveNames.stream().anyMatch("all"::equalsIgnoreCase)) {
      return EllipticCurve.names().stream()
          .map(EllipticCurve::named)
          .filter(curve -> !isToy(curve) && !curve.name().equals("dik256k1"))
          .toList();
    }
    List<EllipticCurve> curves = curveNames.stream().map(EllipticCurve::named).distinct().toList();
    if (curves.stream().anyMatch(PeersCommand::isToy)) {
      throw new IllegalArgumentException("A toy curve has too few keys. Choose a full-size curve.");
    }
    return curves;
  }

  private static boolean isToy(EllipticCurve curve) {
    return curve.p().bitLength() < LEAST_CURVE_BITS;
  }

  private Map<PeerProvider, Provider> loadProviders() {
    Map<PeerProvider, Provider> providers = new EnumMap<>(PeerProvider.class);
    for (PeerProvider peer : providerNames.stream().map(PeerProvider::named).distinct().toList()) {
      try {
        providers.put(peer, peer.load());
      } catch (NoSuchProviderException e) {
        err().println(e.getMessage() + ", so it is left out.");
      }
    }
    return providers;
  }

  private static boolean supports(Provider provider, PeerWorkload workload) {
    try {
      new JcaCalls(provider, workload).check();
      return true;
    } catch (GeneralSecurityException | ProviderException e) {
      return false;
    }
  }

  /** The providers of one row run back to back, so that a drifting machine treats them alike. */
  private Results measure(List<Row> rows, Timing timing, Path workloads)
      throws IOException, InterruptedException {
    Jmh jmh = new Jmh().withJvmOptions("-D" + PeerWorkload.FOLDER_PROPERTY + "=" + workloads);
    System.setProperty(PeerWorkload.FOLDER_PROPERTY, workloads.toString());
    Results results = new Results(Machine.current(), timing.toString());
    ProgressLog progress =
        new ProgressLog(err(), rows.stream().mapToInt(r -> r.peers().size()).sum());
    for (Row row : rows) {
      for (PeerProvider peer : row.peers()) {
        Case next = row.operation().on(row.curve(), peer);
        progress.begin(next);
        if (row.operation() == PeerOperation.COLD) {
          for (int i = 0; i < timing.iterations() * Math.max(1, timing.forks()); i++) {
            results.add(next, ColdStart.measure(peer, row.workload()));
          }
        } else {
          results.add(next, jmh.measure(next, timing));
        }
      }
    }
    progress.finish();
    return results;
  }
}
