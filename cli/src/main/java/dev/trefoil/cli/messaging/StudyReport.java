package dev.trefoil.cli.messaging;

import dev.trefoil.cli.frame.ProgressLine;
import dev.trefoil.cli.frame.SafeText;
import dev.trefoil.cli.frame.Terminal;
import dev.trefoil.messaging.study.PaperComparison;
import dev.trefoil.messaging.study.StudyListener;
import dev.trefoil.messaging.study.StudyOptions;
import dev.trefoil.messaging.study.StudyStage;
import dev.trefoil.messaging.study.StudyStep;
import dev.trefoil.support.Progress;
import dev.trefoil.support.Times;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;

/** Prints each step of a study exchange, with its values and its time. */
public final class StudyReport implements StudyListener {
  private final PrintWriter out;
  private final ProgressLine line;

  public StudyReport(Terminal terminal) {
    out = terminal.out();
    line = new ProgressLine(terminal);
    terminal.err().println(StudyOptions.NOTICE);
  }

  @Override
  public void progress(StudyOptions options, Progress progress) {
    line.show(progress);
  }

  @Override
  public void step(StudyOptions options, StudyStep step) {
    line.clear();
    if (step.stage() == StudyStage.CLIENT_KEYS) {
      out.println("\n== " + options);
    }
    out.println(
        step.stage().title() + " (" + step.stage().side() + "): " + Times.measured(step.time()));
    step.values().forEach(v -> out.println("  " + v.label() + ": " + SafeText.line(v.text())));
  }

  public void print(PaperComparison comparison) {
    out.println();
    ListPrinter.table(
        out,
        List.of("STEP", "SIDE", "       THREADS", "    SEQUENTIAL", "   RATIO"),
        comparison.rows().stream()
            .map(
                row ->
                    List.of(
                        row.title(),
                        row.side(),
                        "%14s".formatted(Times.measured(row.threads())),
                        "%14s".formatted(Times.measured(row.sequential())),
                        String.format(Locale.ROOT, "%8.1f", row.ratio())))
            .toList());
    out.println("\n" + comparison.conclusion() + " These are single runs, by the wall clock.");
    out.println(PaperComparison.PAPER_CLAIM);
  }
}
