package dev.trefoil.jmh.leaks;

import dev.trefoil.crypto.Batch;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.jmh.harness.BenchmarkCommand;
import dev.trefoil.jmh.harness.Machine;
import dev.trefoil.jmh.harness.ProgressLog;
import dev.trefoil.jmh.leaks.LeakSubjects.Subject;
import dev.trefoil.jmh.peers.PeerSuite;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Table;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code trefoil bench leaks}. */
@Command(
    name = "leaks",
    sortOptions = false,
    description =
        "Whether a secret changes the time of an operation, with or without lanes (6 minutes).",
    footer = {
      "%nExits with 1 if the tuned engine shows a leak, or the sequential engine shows none.",
      "%nExamples:",
      "  trefoil bench leaks",
      "  trefoil bench leaks --curve P-384 --seconds 60"
    })
public final class LeaksCommand extends BenchmarkCommand {
  private static final int MAX_SECONDS = 86_400;

  private static final int SECONDS = 4;
  private static final String CONTROL = "sequential";

  /** The control is slow, and so runs on until it has made enough calls to be caught. */
  private static final int CONTROL_CALLS = 4000;

  @Option(
      names = "--curve",
      split = ",",
      paramLabel = "NAME",
      description = "Default: P-256,secp256k1,Ed25519,X25519,BIP340.")
  List<String> curves = List.of("P-256", "secp256k1", "Ed25519", "X25519", "BIP340");

  @Option(
      names = "--seconds",
      paramLabel = "N",
      description = "For each row, after half as long to warm up. Default: " + SECONDS + ".")
  double seconds = SECONDS;

  private final Table table =
      new Table(4, "Curve", "Engine", "Operation", "Verdict", "Calls", "Time", "Largest t");
  private final List<String> failures = new ArrayList<>();

  @Override
  protected void run() {
    if (!(seconds > 0 && seconds <= MAX_SECONDS)) {
      throw new IllegalArgumentException("--seconds must be above 0 and at most 86,400.");
    }
    List<PeerSuite> suites = curves.stream().map(LeaksCommand::suite).distinct().toList();
    try (Batch batch = Batch.onThreads(1)) {
      List<LeakSubjects> all =
          suites.stream().map(suite -> new LeakSubjects(suite, batch)).toList();
      ProgressLog progress =
          new ProgressLog(err(), all.stream().mapToInt(LeakSubjects::rows).sum());
      // Two suites can share a curve, so all scalar rows come before any lanes are warm.
      suites.forEach(PeerSuite::holdBackLanes);
      for (LeakSubjects subjects : all) {
        measure(subjects, CONTROL, subjects.control(), progress);
        measure(subjects, "tuned", subjects.neverInLanes(), progress);
        measure(subjects, "tuned", subjects.onEitherPath(), progress);
      }
      for (LeakSubjects subjects : all) {
        if (subjects.suite.warmUpLanes()) {
          measure(subjects, "tuned, lanes", subjects.onEitherPath(), progress);
        } else {
          err().println(subjects.suite + " runs without lanes here, so those rows are left out.");
        }
      }
      progress.finish();
    }
    report();
  }

  private static PeerSuite suite(String name) {
    PeerSuite suite = PeerSuite.named(name);
    if (!PeerSuite.SCHEMES.contains(suite) && !EllipticCurve.names().contains(suite.name())) {
      throw new IllegalArgumentException(
          suite + " is a toy with too few secrets to compare. Choose a curve such as P-256.");
    }
    return suite;
  }

  private void measure(LeakSubjects of, String engine, List<Subject> rows, ProgressLog progress) {
    boolean isControl = engine.equals(CONTROL);
    Duration length = Duration.ofNanos((long) (seconds * 1e9));
    long calls = isControl ? (long) Math.min(CONTROL_CALLS, CONTROL_CALLS * seconds / SECONDS) : 0;
    for (Subject subject : rows) {
      String row = of.suite + " " + subject.name() + " (" + engine + ")";
      progress.begin(row);
      CoinTrial experiment =
          new CoinTrial(subject.operation(), of.secrets, new Random(), System::nanoTime);
      experiment.run(length.dividedBy(2), 0);
      Welch found = experiment.run(length, calls);
      if (isControl && !found.leaks()) {
        // A short nonce saves the control so little time that a noisy spell can hide it.
        found = experiment.run(length, 4 * calls);
      }
      String verdict = found.leaks() ? "leaks" : "no leak seen";
      table.row(
          of.suite,
          engine,
          subject.name(),
          verdict,
          Figures.count(found.calls()),
          Figures.time(found.nanos()),
          String.format(Locale.ROOT, "%.1f", found.t()));
      if (found.leaks() != isControl) {
        failures.add(row + ": " + verdict);
      }
    }
  }

  private void report() {
    out().printf("%s%nLanes: %s%n%n%s%n", Machine.current(), Batch.path(), table);
    out()
        .printf(
            "Welch's |t| between one fixed secret and random ones; %s or more is a leak.%n"
                + "A batch has %d items. The sequential engine is the control, and should be caught.%n",
            Welch.THRESHOLD, LeakSubjects.BATCH_ITEMS);
    if (!failures.isEmpty()) {
      throw new IllegalStateException(
          String.join("; ", failures)
              + ". Close other programs, and try more --seconds: a real leak's t grows with time.");
    }
  }
}
