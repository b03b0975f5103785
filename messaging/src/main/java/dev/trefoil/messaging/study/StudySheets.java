package dev.trefoil.messaging.study;

import dev.trefoil.messaging.study.StudyStep.ShownValue;
import dev.trefoil.support.Times;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Sheet;
import dev.trefoil.support.figures.Table;
import java.util.List;
import java.util.stream.Collectors;

/** A study's steps as a figure to take away. */
public final class StudySheets {
  /** A long message has thousands of points, which only the data holds. */
  private static final int DRAWN_BLOCKS = 12;

  /** A step, and the heading of the run that it belongs to. */
  public record Line(String run, StudyStep step) {}

  private StudySheets() {}

  /** Returns a table of every value with its equation. */
  public static Sheet of(List<Line> lines) {
    List<String> runs = lines.stream().map(Line::run).distinct().toList();
    Table data = new Table(6, "run", "step", "side", "value", "equation", "result", "time (ns)");
    Table drawn = new Table(3, "Step", "Value", "Working", "Time");
    String run = runs.size() == 1 ? runs.get(0) : "";
    boolean cut = false;
    for (Line line : lines) {
      StudyStage stage = line.step().stage();
      if (!line.run().equals(run)) {
        run = line.run();
        drawn.row("", "", run, "");
      }
      String title = stage.title() + ", " + stage.side();
      String time = Times.measured(line.step().time());
      String nanos = String.valueOf(line.step().time().toNanos());
      List<ShownValue> values = line.step().values();
      for (ShownValue value : values.isEmpty() ? List.of(ShownValue.words("", "")) : values) {
        data.row(
            run, stage.title(), stage.side(), value.label(), value.equation(), value.text(), nanos);
        if (value.block() <= DRAWN_BLOCKS) {
          drawn.row(title, value.label(), value.worked(), time);
        }
        cut |= value.block() > DRAWN_BLOCKS;
        title = "";
        time = "";
        nanos = "";
      }
    }
    if (cut) {
      String words = "Only the first %s are drawn. The CSV has all.";
      drawn.row("", "", words.formatted(Figures.count(DRAWN_BLOCKS, "point")), "");
    }
    String title = runs.stream().collect(Collectors.joining("; ", "A study exchange: ", ""));
    return new Sheet(title, List.of(), List.of(drawn.draw(Sheet.WIDTH)), data);
  }
}
