package dev.trefoil.support.figures;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns a table into the marks of one drawing. Long cells wrap, and nothing is cut. */
final class TableLayout {
  private static final double LINE = 16;
  private static final double PADDING = 8;

  private final Table table;
  private final List<List<String>> rows;
  private final double[] widths;

  /** Narrow columns get what they need, and the wide ones share the rest. */
  TableLayout(Table table, double most) {
    this.table = table;
    rows = Stream.concat(Stream.of(table.headings()), table.rows().stream()).toList();
    widths = IntStream.range(0, table.headings().size()).mapToDouble(this::need).toArray();
    double room = most;
    int left = widths.length;
    for (int column :
        IntStream.range(0, left).boxed().sorted(Comparator.comparing(i -> widths[i])).toList()) {
      widths[column] = Math.min(widths[column], room / left--);
      room -= widths[column];
    }
  }

  private static Mark.Face face(int row) {
    return row == 0 ? Mark.Face.HEADING : Mark.Face.BODY;
  }

  private double need(int column) {
    return 2 * PADDING
        + 1
        + IntStream.range(0, rows.size())
            .mapToDouble(row -> face(row).width(rows.get(row).get(column)))
            .max()
            .orElse(0);
  }

  Drawing draw() {
    double width = 0;
    for (double each : widths) {
      width += each;
    }
    List<Mark> marks = new ArrayList<>();
    double top = 0;
    for (int row = 0; row < rows.size(); row++) {
      int first = marks.size();
      double height = PADDING + LINE * addCells(marks, row, top);
      if (row % 2 == 1) {
        marks.add(
            first, new Mark.Box(new Area(0, top, width, height), 0, Ink.MUTED, Mark.Fill.WASH));
      }
      top += height;
    }
    Drawing drawing = new Drawing(width, top);
    marks.forEach(drawing::add);
    return drawing;
  }

  /** Returns the lines that the row takes. */
  private int addCells(List<Mark> marks, int row, double top) {
    int most = 1;
    double left = 0;
    for (int column = 0; column < widths.length; column++) {
      List<String> lines = face(row).wrap(rows.get(row).get(column), widths[column] - 2 * PADDING);
      boolean figure = table.isFigure(column);
      double x = figure ? left + widths[column] - PADDING : left + PADDING;
      Mark.Anchor anchor = figure ? Mark.Anchor.END : Mark.Anchor.START;
      for (int i = 0; i < lines.size(); i++) {
        Xy at = new Xy(x, top + LINE * (i + 1));
        marks.add(new Mark.Text(at, lines.get(i), Ink.TEXT, face(row), anchor));
      }
      most = Math.max(most, lines.size());
      left += widths[column];
    }
    return most;
  }
}
