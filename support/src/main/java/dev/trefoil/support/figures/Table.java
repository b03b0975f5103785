package dev.trefoil.support.figures;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;

/**
 * Rows of text under headings. It prints as Markdown that also lines up in a terminal, or as CSV.
 */
public final class Table {
  /** What a spreadsheet would run: a leading operator, unless the whole cell is a number. */
  private static final Pattern FORMULA = Pattern.compile("(?s)(?![+-][\\d.,]+$)[=+@\\t\\r-].*");

  private final int labels;
  private final List<String> headings;
  private final List<List<String>> rows = new ArrayList<>();

  /** Starts a table whose first {@code labels} columns are words, and the others figures. */
  public Table(int labels, List<String> headings) {
    this.labels = labels;
    this.headings = List.copyOf(headings);
  }

  /** Starts a table whose first {@code labels} columns are words, and the others figures. */
  public Table(int labels, String... headings) {
    this(labels, List.of(headings));
  }

  /** Adds a row with one cell for each heading. */
  public Table row(List<?> cells) {
    if (cells.size() != headings.size()) {
      throw new IllegalStateException(cells + " does not fit " + headings);
    }
    rows.add(cells.stream().map(String::valueOf).toList());
    return this;
  }

  /** Adds a row with one cell for each heading. */
  public Table row(Object... cells) {
    return row(Arrays.asList(cells));
  }

  /** Tells whether a column holds figures, which line up on the right. */
  public boolean isFigure(int column) {
    return column >= labels;
  }

  /** Returns the headings. */
  public List<String> headings() {
    return headings;
  }

  /** Returns the rows. */
  public List<List<String>> rows() {
    return Collections.unmodifiableList(rows);
  }

  /** Returns a copy with every cell changed. */
  public Table map(UnaryOperator<String> change) {
    Table copy = new Table(labels, headings.stream().map(change).toList());
    rows.forEach(row -> copy.row(row.stream().map(change).toList()));
    return copy;
  }

  /** Draws the table, at most so wide. */
  public Drawing draw(double width) {
    return new TableLayout(this, width).draw();
  }

  /** Returns the headings and rows as CSV by RFC 4180. No cell is a formula to a spreadsheet. */
  public String toCsv() {
    StringBuilder text = new StringBuilder(csvLine(headings));
    rows.forEach(row -> text.append(csvLine(row)));
    return text.toString();
  }

  private static String csvLine(List<String> cells) {
    Object[] inert =
        cells.stream().map(cell -> FORMULA.matcher(cell).matches() ? "'" + cell : cell).toArray();
    return CSVFormat.DEFAULT.format(inert) + "\r\n";
  }

  @Override
  public String toString() {
    int[] widths = new int[headings.size()];
    List<String> rules = new ArrayList<>();
    for (int i = 0; i < widths.length; i++) {
      widths[i] = Math.max(3, headings.get(i).length());
      for (List<String> row : rows) {
        widths[i] = Math.max(widths[i], row.get(i).length());
      }
      rules.add("-".repeat(widths[i] - 1) + (isFigure(i) ? ":" : "-"));
    }
    StringBuilder text = new StringBuilder(line(headings, widths)).append(line(rules, widths));
    rows.forEach(row -> text.append(line(row, widths)));
    return text.toString();
  }

  private String line(List<String> cells, int[] widths) {
    StringBuilder line = new StringBuilder("|");
    for (int i = 0; i < widths.length; i++) {
      String padding = " ".repeat(widths[i] - cells.get(i).length());
      line.append(' ').append(isFigure(i) ? padding + cells.get(i) : cells.get(i) + padding);
      line.append(" |");
    }
    return line.append('\n').toString();
  }
}
