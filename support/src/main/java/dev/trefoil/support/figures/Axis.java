package dev.trefoil.support.figures;

import java.util.function.DoubleFunction;

/**
 * What a chart's values measure. They are not negative, and a linear axis starts at 0.
 *
 * @param unit what the values are counted in, for a table of them
 * @param label writes a value with its unit
 * @param baseline a value that the axis always holds and marks with a line, or NaN
 */
public record Axis(
    String title, String unit, boolean logarithmic, DoubleFunction<String> label, double baseline) {
  /** Returns an axis of speed-ups, with a line at 1. */
  public static Axis speedUp(boolean logarithmic) {
    return new Axis(
        "speed-up over one thread",
        "ratio",
        logarithmic,
        value -> Figures.shortNumber(value) + "×",
        1);
  }

  /** Returns an axis of nanoseconds. */
  public static Axis time(String title, boolean logarithmic) {
    return new Axis(title, "ns", logarithmic, Figures::shortTime, Double.NaN);
  }

  /** Returns an axis of percentages. */
  public static Axis percent(String title) {
    return new Axis(title, "%", false, value -> Figures.shortNumber(value) + "%", Double.NaN);
  }

  /** Returns an axis of plain numbers. */
  public static Axis count(String title, boolean logarithmic) {
    return new Axis(
        title, "count", logarithmic, value -> Figures.count(Math.round(value)), Double.NaN);
  }

  String caption() {
    return logarithmic ? title + " (logarithmic)" : title;
  }
}
