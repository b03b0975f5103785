package dev.trefoil.cli.messaging;

import dev.trefoil.cli.frame.ProgressLine;
import dev.trefoil.cli.frame.SafeText;
import dev.trefoil.cli.frame.Terminal;
import dev.trefoil.messaging.study.PaperComparison;
import dev.trefoil.messaging.study.StudyListener;
import dev.trefoil.messaging.study.StudyOptions;
import dev.trefoil.messaging.study.StudyStep;
import dev.trefoil.support.Curves;
import dev.trefoil.support.Progress;
import dev.trefoil.support.Times;
import dev.trefoil.threads.EngineKind;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Stream;

/** Prints each step of a study exchange, with its values and its time. */
public final class StudyReport implements StudyListener {
  private final PrintWriter out;
  private final PrintWriter err;
  private final ProgressLine line;

  public StudyReport(Terminal terminal) {
    out = terminal.out();
    line = new ProgressLine(terminal);
    err = terminal.err();
    err.println(StudyOptions.NOTICE);
  }

  @Override
  public void progress(StudyOptions options, Progress progress) {
    if (progress.total() == Progress.UNKNOWN) {
      line.clear();
      err.println(progress.stage() + "...");
    } else {
      line.show(progress);
    }
  }

  @Override
  public void step(StudyOptions options, StudyStep step) {
    line.clear();
    if (step.stage() == options.firstOnClient()) {
      out.println("\n== " + options);
    }
    out.println(
        step.stage().title() + " (" + step.stage().side() + "): " + Times.measured(step.time()));
    // A large curve's equations hold no values, and stand apart to leave each number its own line.
    boolean small = Curves.isSmall(options.curve());
    List<String> equations =
        step.values().stream()
            .map(StudyStep.ShownValue::equation)
            .filter(equation -> equation.contains(" = "))
            .distinct()
            .toList();
    if (!small && !equations.isEmpty()) {
      out.println("  Equations: " + String.join("; ", equations));
    }
    for (StudyStep.ShownValue value : step.values()) {
      out.println(
          "  " + value.label() + ": " + SafeText.line(small ? value.worked() : value.text()));
    }
  }

  public void print(PaperComparison comparison) {
    out.println();
    ListPrinter.table(
        out,
        cells("STEP", "SIDE", comparison.engines().stream().map(EngineKind::name)),
        comparison.rows().stream()
            .map(row -> cells(row.title(), row.side(), row.times().stream().map(Times::measured)))
            .toList());
    out.println("\n" + comparison.conclusion() + " These are single runs, by the wall clock.");
    comparison.notes().forEach(note -> out.println(SafeText.line(note)));
  }

  private static List<String> cells(String step, String side, Stream<String> figures) {
    return Stream.concat(Stream.of(step, side), figures.map("%12s"::formatted)).toList();
  }
}
