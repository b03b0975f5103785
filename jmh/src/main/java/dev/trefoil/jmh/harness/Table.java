package dev.trefoil.jmh.harness;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Rows of text under headings. It prints as Markdown that also lines up in a terminal. */
public final class Table {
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
