package dev.trefoil.jmh.amdahl;

import dev.trefoil.curve.Strategy;
import dev.trefoil.jmh.harness.BenchCommand;
import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.Jmh;
import dev.trefoil.jmh.harness.Machine;
import dev.trefoil.jmh.harness.OutputFile;
import dev.trefoil.jmh.harness.Progress;
import dev.trefoil.jmh.harness.Results;
import dev.trefoil.jmh.harness.ResultsCsv;
import dev.trefoil.jmh.harness.Timing;
import dev.trefoil.jmh.harness.TimingOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code trefoil bench amdahl}. */
@Command(
    name = "amdahl",
    sortOptions = false,
    description = {
      "What threads buy inside a point operation, as an HTML report (about 5 minutes).",
      "Every sample goes to a CSV file of the same name, from which --from draws the report again."
    },
    footer = {
      "%nExamples:",
      "  trefoil bench amdahl",
      "  trefoil bench amdahl --full -o full.html",
      "  trefoil bench amdahl --from amdahl.csv -o again.html"
    })
public final class AmdahlCommand extends BenchCommand {
  private static final Timing USUAL = new Timing(0, 1, 1, 50);
  private static final Timing FULL = new Timing(1, 8, 5, 250);
  private static final int USUAL_ROUNDS = 5;
  private static final int WARM_UP_ITERATIONS = 10;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "The report. Default: amdahl.html, with amdahl.csv.")
  Path output = Path.of("amdahl.html");

  @Option(names = "--force", description = "Replace files that exist.")
  boolean force;

  @Option(
      names = "--full",
      description = "Every projection, schedule and method, each case in a new JVM (half an hour).")
  boolean full;

  @Option(
      names = "--from",
      paramLabel = "CSV",
      description = "Measure nothing; use an earlier run.")
  @Nullable Path from;

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "Passes over all the cases. Default: 5, or 1 with --full.")
  @Nullable Integer rounds;

  @Mixin TimingOptions timingOptions;

  private record Job(Case timed, Timing timing, boolean kept) {}

  @Override
  protected void run() throws IOException {
    if (output.toString().equals("-")) {
      throw new IllegalArgumentException("The report and its CSV are files; give -o a name.");
    }
    OutputFile html = new OutputFile(output, force);
    Results results;
    if (from == null) {
      String name = output.getFileName().toString().replaceFirst("(?i)\\.html?$", "");
      OutputFile csv = new OutputFile(output.resolveSibling(name + ".csv"), force);
      results = measure();
      csv.write(ResultsCsv.format(results));
      err().println("Wrote " + csv);
    } else {
      results = ResultsCsv.read(from);
    }
    Findings findings = new Findings(results);
    html.write(Report.html(findings));
    out().println(Report.summary(findings));
    err().println("Wrote " + html);
  }

  private Results measure() {
    Timing timing = timingOptions.applyTo(full ? FULL : USUAL);
    int passes = rounds != null ? rounds : full ? 1 : USUAL_ROUNDS;
    if (passes < 1) {
      throw new IllegalArgumentException("--rounds must be at least 1.");
    }
    List<Job> jobs = jobs(timing, passes);
    String method = passes + (passes == 1 ? " round; " : " rounds; ") + timing;
    Results results = new Results(Machine.current(), method);
    Progress progress = new Progress(err(), jobs.size());
    Jmh jmh = new Jmh();
    for (Job job : jobs) {
      progress.begin(job.kept ? job.timed : "warming up");
      var result = jmh.measure(job.timed, job.timing);
      if (job.kept) {
        results.add(job.timed, result);
      }
    }
    progress.finish();
    return results;
  }

  /**
   * A case's samples come from rounds a minute apart, so that its error bar sees the machine drift.
   * The slow cases are spread through each round, and each takes part in three rounds of five.
   */
  private List<Job> jobs(Timing timing, int passes) {
    List<Job> jobs = new ArrayList<>();
    List<Case> fast = Plan.fast(full);
    if (timing.forks() == 0 && timing.warmUps() > 0) {
      Timing warm = new Timing(0, 0, WARM_UP_ITERATIONS, timing.millis());
      Plan.warmUp().forEach(each -> jobs.add(new Job(each, warm, false)));
      fast.forEach(each -> jobs.add(new Job(each, new Timing(0, 0, 1, timing.millis()), false)));
    }
    List<Case> slow =
        Plan.slow(timingOptions.isQuick() ? List.of(Strategy.DEFAULT) : Plan.strategies(full));
    Timing once =
        new Timing(
            timing.forks(), timing.forks() == 0 ? 0 : 1, Math.min(3, timing.iterations()), 1);
    for (int round = 0; round < passes; round++) {
      int done = 0;
      for (int i = 0; i < fast.size(); i++) {
        jobs.add(new Job(fast.get(i), timing, true));
        for (; done < (i + 1) * slow.size() / fast.size(); done++) {
          if (passes < USUAL_ROUNDS || (round + done) % USUAL_ROUNDS % 2 == 0) {
            jobs.add(new Job(slow.get(done), once, true));
          }
        }
      }
    }
    return jobs;
  }
}
