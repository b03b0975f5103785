package dev.trefoil.jmh;

import dev.trefoil.jmh.harness.BenchmarkCommand;
import dev.trefoil.jmh.harness.CsvOption;
import dev.trefoil.jmh.harness.Notebook;
import dev.trefoil.jmh.harness.OutputFile;
import dev.trefoil.jmh.harness.PaperStudy;
import dev.trefoil.jmh.harness.Timing;
import dev.trefoil.jmh.harness.TimingOptions;
import dev.trefoil.jmh.studies.kultinov.KultinovStudy;
import dev.trefoil.jmh.studies.maimut.MaimutStudy;
import dev.trefoil.jmh.studies.padma.PadmaStudy;
import dev.trefoil.jmh.studies.ravikumar.RavikumarStudy;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code trefoil bench studies}. */
@Command(
    name = "studies",
    sortOptions = false,
    description = "The lab's studies, beside each paper's own figures (a few minutes).",
    footer = {
      "%nExamples:",
      "  trefoil bench studies",
      "  trefoil bench studies --only padma",
      "  trefoil bench studies --full -o studies.html --csv studies.csv"
    })
public final class StudiesCommand extends BenchmarkCommand {
  private static final Timing USUAL = new Timing(0, 2, 4, 25);
  private static final Timing FULL = new Timing(1, 5, 5, 200);

  /** Every study, in the report's order. */
  private static final List<PaperStudy> STUDIES =
      List.of(
          new KultinovStudy(),
          new RavikumarStudy(),
          new PadmaStudy(),
          new MaimutStudy(),
          new OwnCurvesStudy());

  @Option(
      names = "--only",
      paramLabel = "NAME",
      split = ",",
      completionCandidates = StudyNames.class,
      description = "${COMPLETION-CANDIDATES}. Default: all.")
  List<String> wanted = new ArrayList<>();

  @Option(
      names = "--full",
      description = "The long experiments too, and each case in a new JVM (much slower).")
  boolean full;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Also write the report to FILE, as HTML.")
  @Nullable Path html;

  @Mixin TimingOptions timingOptions;

  @Mixin CsvOption csvOption;

  static final class StudyNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return STUDIES.stream().map(PaperStudy::name).iterator();
    }
  }

  @Override
  protected void run() throws IOException {
    List<PaperStudy> chosen =
        wanted.isEmpty() ? STUDIES : wanted.stream().map(StudiesCommand::named).distinct().toList();
    Timing timing = timingOptions.applyTo(full ? FULL : USUAL);
    OutputFile page = html == null ? null : csvOption.openReport(html);
    Optional<OutputFile> csv = csvOption.open();
    Notebook notebook = new Notebook(out(), err(), timing, full);
    for (PaperStudy study : chosen) {
      notebook.section(study.title());
      study.run(notebook);
    }
    if (page != null) {
      save(page, notebook.html());
    }
    save(csv, notebook.results());
  }

  private static PaperStudy named(String name) {
    for (PaperStudy study : STUDIES) {
      if (study.name().equalsIgnoreCase(name.strip())) {
        return study;
      }
    }
    throw new IllegalArgumentException(
        "There is no study named '%s'. Choose one of: %s."
            .formatted(name, String.join(", ", new StudyNames())));
  }
}
