package dev.trefoil.jmh.studies;

import dev.trefoil.jmh.harness.BenchCommand;
import dev.trefoil.jmh.harness.OutputFile;
import dev.trefoil.jmh.harness.ResultsCsv;
import dev.trefoil.jmh.harness.Timing;
import dev.trefoil.jmh.harness.TimingOptions;
import dev.trefoil.jmh.studies.kultinov.KultinovStudy;
import dev.trefoil.jmh.studies.maimut.MaimutStudy;
import dev.trefoil.jmh.studies.maimut.OwnCurvesStudy;
import dev.trefoil.jmh.studies.notebook.Notebook;
import dev.trefoil.jmh.studies.notebook.PaperStudy;
import dev.trefoil.jmh.studies.padma.PadmaStudy;
import dev.trefoil.jmh.studies.ravikumar.RavikumarStudy;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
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
      "  trefoil bench studies --study padma",
      "  trefoil bench studies --full -o studies.html --csv studies.csv"
    })
public final class StudiesCommand extends BenchCommand {
  private static final Timing USUAL = new Timing(0, 2, 4, 25);
  private static final Timing FULL = new Timing(1, 5, 5, 200);

  @Option(
      names = "--study",
      paramLabel = "NAME",
      split = ",",
      completionCandidates = Names.class,
      description = "Run only these, of: ${COMPLETION-CANDIDATES}.")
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

  @Option(names = "--csv", paramLabel = "FILE", description = "Also write JMH's samples to FILE.")
  @Nullable Path csv;

  @Option(names = "--force", description = "Replace files that exist.")
  boolean force;

  @Mixin TimingOptions timingOptions;

  /** Every study, one a line, in the report's order. */
  private static List<PaperStudy> studies() {
    List<PaperStudy> all = new ArrayList<>();
    all.add(new KultinovStudy());
    all.add(new RavikumarStudy());
    all.add(new PadmaStudy());

    all.add(new MaimutStudy());
    all.add(new OwnCurvesStudy());
    return all;
  }

  static final class Names implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return studies().stream().map(PaperStudy::name).iterator();
    }
  }

  @Override
  protected void run() throws IOException {
    List<PaperStudy> chosen =
        wanted.isEmpty()
            ? studies()
            : wanted.stream().distinct().map(StudiesCommand::named).toList();
    Timing timing = timingOptions.applyTo(full ? FULL : USUAL);
    OutputFile page = html == null ? null : new OutputFile(html, force);
    OutputFile samples = csv == null ? null : new OutputFile(csv, force);
    Notebook notebook = new Notebook(out(), err(), timing, full);
    for (PaperStudy study : chosen) {
      notebook.section(study.title());
      study.run(notebook);
    }
    if (page != null) {
      page.write(notebook.page().toString());
      err().println("Wrote " + page);
    }
    if (samples != null) {
      samples.write(ResultsCsv.format(notebook.results()));
      err().println("Wrote " + samples);
    }
  }

  private static PaperStudy named(String name) {
    for (PaperStudy study : studies()) {
      if (study.name().equalsIgnoreCase(name.strip())) {
        return study;
      }
    }
    throw new IllegalArgumentException(
        "There is no study named '%s'. Choose from: %s."
            .formatted(name, String.join(", ", new Names())));
  }
}
