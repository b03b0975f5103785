package dev.trefoil.jmh.ciphers;

import dev.trefoil.jmh.harness.BenchmarkCommand;
import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.CsvOption;
import dev.trefoil.jmh.harness.Jmh;
import dev.trefoil.jmh.harness.OutputFile;
import dev.trefoil.jmh.harness.Results;
import dev.trefoil.jmh.harness.Timing;
import dev.trefoil.jmh.harness.TimingOptions;
import dev.trefoil.support.PaperThreads;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.openjdk.jmh.profile.GCProfiler;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code trefoil bench ciphers}. */
@Command(
    name = "ciphers",
    sortOptions = false,
    description = "Elliptic curves beside AES, 3DES, RSA and DSA at equal security (3 minutes).",
    footer = {
      "%nExamples:",
      "  trefoil bench ciphers",
      "  trefoil bench ciphers --only signatures --csv signatures.csv"
    })
public final class CiphersCommand extends BenchmarkCommand {
  private static final Timing USUAL = new Timing(1, 7, 5, 230);

  @Option(
      names = "--only",
      split = ",",
      paramLabel = "NAME",
      description = "shared-key, public-key, bulk, signatures. Default: all.")
  List<String> jobNames = List.of();

  @Mixin TimingOptions timingOptions;
  @Mixin CsvOption csvOption;

  @Override
  protected void run() throws IOException, GeneralSecurityException {
    Timing timing = timingOptions.applyTo(USUAL);
    List<CipherJob> jobs = chosen("job", jobNames, CipherJob.values());
    Optional<OutputFile> csv = csvOption.open();
    List<Case> cases = new ArrayList<>();
    jobs.forEach(job -> cases.addAll(job.cases()));
    Results results =
        new Jmh()
            .withJvmOptions(CpuProfiler.KEEP_COMPILER_THREADS)
            .withProfiler(GCProfiler.class)
            .withProfiler(CpuProfiler.class)
            .measure(cases, timing, err());

    out().println(results.machine());
    for (CipherJob job : jobs) {
      out().printf("%n%s%n%n%s%n%s", job.title, job.table(results), job.differences);
    }
    out().printf("%nJMH, %s; means with 95%% intervals.%n", results.method());
    if (jobs.contains(CipherJob.PUBLIC_KEY)) {
      out().println("Times, CPU and memory redo Alkhatib and Aldalbahy's Figures 6, 7 and 8.");
      out().println(PaperThreads.counts());
    }
    if (timing.forks() == 0 && jobs.contains(CipherJob.SIGNATURES)) {
      out().println("Without forks, Trefoil does prepare the key that it keeps verifying under.");
    }
    out()
        .print(
            """
        The tuned engine runs on scalar limbs here; trefoil bench peers times it in SIMD lanes.
        CPU is one call's time on all cores, without the JIT compiler's. Memory is what it
        allocates on the Java heap, which leaves out the stacks of new threads.
        """);
    save(csv, results);
  }
}
