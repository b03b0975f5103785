package dev.trefoil.support.figures;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A figure to take away: drawings one under another, and the data behind them.
 *
 * @param notes lines that stand under the title, and are left out with it
 */
public record Sheet(String title, List<String> notes, List<Drawing> parts, Table data) {
  /** The white space around the parts and between them. */
  public static final int MARGIN = 16;

  /** The usual width of a part. */
  public static final int WIDTH = 880;

  private static final double LINE = 18;

  /** Copies the lists. */
  public Sheet {
    notes = List.copyOf(notes);
    parts = List.copyOf(parts);
  }

  /** Returns a chart with its values. */
  public static Sheet of(String title, Chart chart) {
    return new Sheet(title, List.of(), List.of(chart.draw(WIDTH)), chart.data());
  }

  /** Returns a table, which is drawn as one. */
  public static Sheet of(String title, Table table) {
    return new Sheet(title, List.of(), List.of(table.draw(WIDTH)), table);
  }

  /** Returns a copy with more lines under the title. */
  public Sheet noting(String... more) {
    return new Sheet(title, Stream.concat(notes.stream(), Stream.of(more)).toList(), parts, data);
  }

  /** Returns a copy whose first part shows the title and the notes. */
  public Sheet headed() {
    double width = Math.max(400, width() - 2 * MARGIN);
    List<String> titles = Mark.Face.HEADING.wrap(title, width);
    List<String> lines = new ArrayList<>(titles);
    notes.forEach(note -> lines.addAll(Mark.Face.BODY.wrap(note, width)));
    Drawing heading = new Drawing(width, LINE * lines.size());
    for (int i = 0; i < lines.size(); i++) {
      boolean bold = i < titles.size();
      Mark.Face face = bold ? Mark.Face.HEADING : Mark.Face.BODY;
      heading.text(0, 12 + LINE * i, lines.get(i), bold ? Ink.TEXT : Ink.MUTED, face);
    }
    return new Sheet(
        title, List.of(), Stream.concat(Stream.of(heading), parts.stream()).toList(), data);
  }

  /** Returns the width, margins included. */
  public int width() {
    return (int) parts.stream().mapToDouble(Drawing::width).max().orElse(0) + 2 * MARGIN;
  }

  /** Returns the height, margins included. */
  public int height() {
    return top(parts.size());
  }

  /** Returns where a part starts. */
  public int top(int part) {
    return MARGIN + parts.stream().limit(part).mapToInt(d -> (int) d.height() + MARGIN).sum();
  }
}
