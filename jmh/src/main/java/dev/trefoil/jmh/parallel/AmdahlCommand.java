package dev.trefoil.jmh.parallel;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Strategy;
import dev.trefoil.jmh.harness.BenchmarkCommand;
import dev.trefoil.jmh.harness.CsvOption;
import dev.trefoil.jmh.harness.Machine;
import dev.trefoil.jmh.harness.OutputFile;
import dev.trefoil.jmh.harness.ProgressLog;
import dev.trefoil.jmh.harness.Results;
import dev.trefoil.jmh.harness.Timing;
import dev.trefoil.jmh.harness.TimingOptions;
import dev.trefoil.support.Bounds;
import dev.trefoil.support.LaneReadiness;
import dev.trefoil.support.figures.Figures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code trefoil bench amdahl}. */
@Command(
    name = "amdahl",
    sortOptions = false,
    description = {
      "What threads and SIMD lanes buy in a point operation, as an HTML report (6 minutes).",
      "Every sample goes to a CSV file, by default of the same name, from which --from draws the"
          + " report again."
    },
    footer = {
      "%nExamples:",
      "  trefoil bench amdahl",
      "  trefoil bench amdahl --full -o full.html",
      "  trefoil bench amdahl --from amdahl.csv -o again.html"
    })
public final class AmdahlCommand extends BenchmarkCommand {
  private static final Timing USUAL = new Timing(0, 1, 1, 50);
  private static final Timing FULL = new Timing(1, 8, 5, 250);

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "The report, as HTML. Default: amdahl.html.")
  Path output = Path.of("amdahl.html");

  @Option(
      names = "--full",
      description = "Every projection, schedule and method, each case in a new JVM (half an hour).")
  boolean full;

  @Option(
      names = "--from",
      paramLabel = "FILE",
      description = "Measure nothing; use an earlier run's CSV.")
  @Nullable Path from;

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "Passes over all the cases. Default: 5, or 1 with --full.")
  @Nullable Integer rounds;

  @Mixin TimingOptions timingOptions;

  @Mixin CsvOption csvOption;

  @Override
  protected void run() throws IOException {
    OutputFile html = csvOption.openReport(output);
    Results results;
    if (from == null) {
      Optional<OutputFile> csv = Optional.of(csvOption.openBeside(output));
      results = measure();
      save(csv, results);
    } else {
      results = csvOption.readInstead(from);
    }
    Findings findings = new Findings(results);
    String report = AmdahlReport.html(findings);
    out().println(AmdahlReport.summary(findings));
    save(html, report);
  }

  private Results measure() {
    Timing timing = timingOptions.applyTo(full ? FULL : USUAL);
    int usual = full ? 1 : Agenda.USUAL_ROUNDS;
    int passes = rounds == null ? usual : Bounds.within("--rounds", rounds, 1, TimingOptions.MOST);
    EllipticCurve curve = EllipticCurve.named("dik256k1");
    Optional<String> obstacle = LaneReadiness.obstacle(curve, Strategy.DEFAULT);
    obstacle.ifPresent(reason -> err().println(reason + " This run goes on without it."));
    List<Agenda.Item> items =
        Agenda.of(timing, passes, full, timingOptions.isQuick(), obstacle.isEmpty());
    String tunedPath = LaneReadiness.SCALAR;
    // A fork has no Vector API, so only the shared JVM could change its path in the middle.
    if (timing.forks() == 0 && obstacle.isEmpty()) {
      err().println("Warming up the tuned engine's lanes, so that it keeps to one path.");
      tunedPath = LaneReadiness.settleTuned(curve);
    }
    String method =
        "%s; %s; the tuned engine %s".formatted(Figures.count(passes, "round"), timing, tunedPath);
    Results results = new Results(Machine.current(), method);
    ProgressLog progress = new ProgressLog(err(), items.size());
    for (Agenda.Item item : items) {
      progress.begin(item.title());
      item.work().accept(results);
    }
    progress.finish();
    return results;
  }
}
