package dev.trefoil.jmh.ciphers;

import dev.trefoil.jmh.harness.BenchmarkCommand;
import dev.trefoil.jmh.harness.CsvOption;
import dev.trefoil.jmh.harness.Jmh;
import dev.trefoil.jmh.harness.OutputFile;
import dev.trefoil.jmh.harness.Results;
import dev.trefoil.jmh.harness.Timing;
import dev.trefoil.jmh.harness.TimingOptions;
import dev.trefoil.support.PaperThreads;
import dev.trefoil.support.figures.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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
      "  trefoil bench ciphers -o ciphers.html --csv ciphers.csv",
      "  trefoil bench ciphers --from ciphers.csv -o again.html",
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

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Also write a report with charts to FILE, as HTML.")
  @Nullable Path html;

  @Option(
      names = "--from",
      paramLabel = "FILE",
      description = "Measure nothing; use an earlier run's CSV.")
  @Nullable Path from;

  @Mixin TimingOptions timingOptions;
  @Mixin CsvOption csvOption;

  @Override
  protected void run() throws IOException, GeneralSecurityException {
    Timing timing = timingOptions.applyTo(USUAL);
    List<CipherJob> jobs = chosen("job", jobNames, CipherJob.values());
    OutputFile page = html == null ? null : csvOption.openReport(html);
    Results results;
    if (from == null) {
      Optional<OutputFile> csv = csvOption.open();
      results = measure(jobs, timing);
      save(csv, results);
    } else {
      results = csvOption.readInstead(from);
      jobs = jobNames.isEmpty() ? jobsIn(results, from) : jobs;
    }
    Map<CipherJob, Table> tables = new LinkedHashMap<>();
    for (CipherJob job : jobs) {
      tables.put(job, job.table(results));
    }
    out().println(results.machine());
    tables.forEach(
        (job, table) -> out().printf("%n%s%n%n%s%n%s", job.title, table, job.differences));
    String method = method(jobs, results);
    out().printf("%n%s", method);
    if (page != null) {
      save(page, new CiphersReport(results, tables).html(method));
    }
  }

  private Results measure(List<CipherJob> jobs, Timing timing) {
    return new Jmh()
        .withJvmOptions(CpuProfiler.KEEP_COMPILER_THREADS)
        .withProfiler(GCProfiler.class)
        .withProfiler(CpuProfiler.class)
        .measure(jobs.stream().flatMap(job -> job.cases().stream()).toList(), timing, err());
  }

  private static List<CipherJob> jobsIn(Results results, Path file) {
    List<CipherJob> jobs =
        Stream.of(CipherJob.values())
            .filter(job -> job.cases().stream().anyMatch(results.all()::containsKey))
            .toList();
    if (jobs.isEmpty()) {
      throw new IllegalArgumentException(
          file
              + " holds another benchmark's results. Give a file that trefoil bench ciphers --csv wrote.");
    }
    return jobs;
  }

  private static String method(List<CipherJob> jobs, Results results) {
    StringBuilder text =
        new StringBuilder("JMH, " + results.method() + "; means with 95% intervals.\n");
    if (jobs.contains(CipherJob.PUBLIC_KEY)) {
      text.append("Times, CPU and memory redo Alkhatib and Aldalbahy's Figures 6, 7 and 8.\n");
      text.append(PaperThreads.counts()).append('\n');
    }
    if (results.method().contains(Timing.SHARED_JVM) && jobs.contains(CipherJob.SIGNATURES)) {
      text.append("Without forks, Trefoil does prepare the key that it keeps verifying under.\n");
    }
    return text
        + """
        The tuned engine ran on scalar limbs; trefoil bench peers times it in SIMD lanes.
        CPU is one call's time on all cores, without the JIT compiler's. Memory is what it
        allocates on the Java heap, which leaves out the stacks of new threads.
        """;
  }
}
