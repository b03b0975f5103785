package dev.trefoil.jmh.leaks;

import dev.trefoil.crypto.Batch;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.jmh.harness.BenchmarkCommand;
import dev.trefoil.jmh.harness.Machine;
import dev.trefoil.jmh.harness.ProgressLog;
import dev.trefoil.jmh.leaks.LeakSubjects.Subject;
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
    description = "Whether a secret changes the time of signing, ECDH or a batch (4 minutes).",
    footer = {
      "%nExits with 1 if the tuned engine shows a leak, or the sequential engine shows none.",
      "%nExamples:",
      "  trefoil bench leaks",
      "  trefoil bench leaks --curve P-384 --seconds 60"
    })
public final class LeaksCommand extends BenchmarkCommand {
  private static final int MAX_SECONDS = 86_400;

  /** On a large curve the control is slow, and runs longer to make as many calls as at 256 bits. */
  private static final int CONTROL_CALLS_A_SECOND = 400;

  @Option(
      names = "--curve",
      split = ",",
      paramLabel = "NAME",
      description = "Default: P-256,secp256k1.")
  List<String> curves = List.of("P-256", "secp256k1");

  @Option(
      names = "--seconds",
      paramLabel = "N",
      description = "For each row, after half as long to warm up. Default: 10.")
  double seconds = 10;

  private record Row(
      EllipticCurve curve, SecretClasses secrets, boolean isControl, Subject subject) {
    String engine() {
      return isControl ? "sequential" : "tuned";
    }

    @Override
    public String toString() {
      return curve + " " + subject.name() + " (" + engine() + ")";
    }
  }

  @Override
  protected void run() {
    if (!(seconds > 0 && seconds <= MAX_SECONDS)) {
      throw new IllegalArgumentException("--seconds must be above 0 and at most 86,400.");
    }
    List<Row> rows = new ArrayList<>();
    try (Batch batch = Batch.onThreads(1)) {
      for (EllipticCurve curve : curves.stream().map(LeaksCommand::curve).toList()) {
        SecretClasses secrets = new SecretClasses(curve.order());
        LeakSubjects subjects = new LeakSubjects(curve, secrets);
        subjects.tuned(batch).forEach(subject -> rows.add(new Row(curve, secrets, false, subject)));
        subjects.control().forEach(subject -> rows.add(new Row(curve, secrets, true, subject)));
      }
      measure(rows);
    }
  }

  private static EllipticCurve curve(String name) {
    EllipticCurve curve = EllipticCurve.named(name);
    if (!EllipticCurve.names().contains(curve.name())) {
      throw new IllegalArgumentException(
          curve + " is a toy with too few secrets to compare. Choose a curve such as P-256.");
    }
    return curve;
  }

  private void measure(List<Row> rows) {
    Table table =
        new Table(4, "Curve", "Engine", "Operation", "Verdict", "Calls", "Time", "Largest t");
    List<String> failures = new ArrayList<>();
    ProgressLog progress = new ProgressLog(err(), rows.size());
    Duration length = Duration.ofNanos((long) (seconds * 1e9));
    for (Row row : rows) {
      progress.begin(row);
      CoinTrial experiment =
          new CoinTrial(row.subject.operation(), row.secrets, new Random(), System::nanoTime);
      experiment.run(length.dividedBy(2), 0);
      long calls = row.isControl ? (long) (CONTROL_CALLS_A_SECOND * seconds) : 0;
      Welch found = experiment.run(length, calls);
      String verdict = found.leaks() ? "leaks" : "no leak seen";
      table.row(
          row.curve,
          row.engine(),
          row.subject.name(),
          verdict,
          Figures.count(found.calls()),
          Figures.time(found.nanos()),
          String.format(Locale.ROOT, "%.1f", found.t()));
      if (found.leaks() != row.isControl) {
        failures.add(row + ": " + verdict);
      }
    }
    progress.finish();
    out().printf("%s%nBatches run on: %s%n%n%s%n", Machine.current(), Batch.path(), table);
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
