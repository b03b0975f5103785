package dev.trefoil.support.figures;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * Series of values by category. It draws itself for any room, in a window or in a report.
 *
 * @param categoryTitle stands under the categories of {@link Style#LINES}
 */
public record Chart(
    Style style, String categoryTitle, List<String> categories, Axis axis, List<Series> series) {
  /** No axis reaches further, whatever a results file says. */
  private static final double FARTHEST = 1e15;

  /** How the values are shown. */
  public enum Style {
    /** A row for each category, with a bar and its value for each series. */
    BARS,
    /** A row for each category, with a marker and its error bar for each series. */
    ROWS,
    /** The categories from left to right, with a line through each series' markers. */
    LINES
  }

  /** Returns a chart of {@link Style#BARS}. */
  public static Chart bars(List<String> categories, Axis axis, List<Series> series) {
    return new Chart(Style.BARS, "", categories, axis, series);
  }

  /** Returns a chart of {@link Style#ROWS}. */
  public static Chart rows(List<String> categories, Axis axis, List<Series> series) {
    return new Chart(Style.ROWS, "", categories, axis, series);
  }

  /** Returns a chart of {@link Style#LINES}. */
  public static Chart lines(
      String categoryTitle, List<String> categories, Axis axis, List<Series> series) {
    return new Chart(Style.LINES, categoryTitle, categories, axis, series);
  }

  /** Draws the chart as high as it needs. */
  public Drawing draw(double width) {
    return draw(
        width, style == Style.LINES ? 420 : Math.max(leastHeight(), 80 + 28 * categories.size()));
  }

  /** Returns the height in which nothing overlaps. */
  public double leastHeight() {
    int row = style == Style.BARS ? 8 + 14 * series.size() : Math.max(20, 6 + 6 * series.size());
    return style == Style.LINES ? 220 : 90 + row * categories.size();
  }

  /** Draws the chart to fill a room. Each value is a spot, whose id is its category's index. */
  public Drawing draw(double width, double height) {
    return new ChartLayout(this, width, height).draw();
  }

  /** Returns a row for each value, in the axis's unit and to seven digits. */
  public Table data() {
    String category = categoryTitle.isEmpty() ? "category" : categoryTitle;
    Table table =
        new Table(2, category, "series", axis.title() + " (" + axis.unit() + ")", "error");
    for (Series each : series) {
      for (int i = 0; i < each.values().size(); i++) {
        Estimate value = each.values().get(i);
        if (Double.isFinite(value.value())) {
          table.row(categories.get(i), each.name(), cell(value.value()), cell(value.error()));
        }
      }
    }
    return table;
  }

  private static String cell(double value) {
    return Double.isFinite(value)
        ? new BigDecimal(value, MathContext.DECIMAL32).stripTrailingZeros().toPlainString()
        : "";
  }

  /**
   * Returns round numbers whose ends hold every value and the top of its error bar, or none if
   * there is no value.
   */
  List<Double> ticks(double most) {
    DoubleSummaryStatistics range =
        DoubleStream.concat(
                DoubleStream.of(axis.baseline()),
                series.stream()
                    .flatMap(s -> s.values().stream())
                    .flatMapToDouble(
                        e ->
                            DoubleStream.of(e.value(), style == Style.BARS ? e.value() : e.high())))
            .filter(value -> Double.isFinite(value) && value > 0)
            .map(value -> Math.max(1 / FARTHEST, Math.min(FARTHEST, value)))
            .summaryStatistics();
    if (range.getCount() == 0) {
      return List.of();
    }
    // The shortest bar must still have some length.
    double least = style == Style.BARS ? range.getMin() / 2 : range.getMin();
    return axis.logarithmic()
        ? Ticks.logarithmic(least, range.getMax(), most)
        : Ticks.fromZero(range.getMax(), Math.min(10, most));
  }
}
