package dev.trefoil.support.figures;

import java.util.List;

/**
 * One value for each of a chart's categories.
 *
 * @param name what the legend calls it; empty for no entry
 * @param measured false for what is computed, which is drawn hollow and dashed
 * @param values NaN where there is none; the list may also end early
 */
public record Series(String name, Ink ink, boolean measured, List<Estimate> values) {
  /** Returns measurements, which get error bars. */
  public static Series measured(String name, Ink ink, List<Estimate> values) {
    return new Series(name, ink, true, values);
  }

  /** Returns bounds or predictions. */
  public static Series computed(String name, Ink ink, List<Double> values) {
    return new Series(
        name, ink, false, values.stream().map(value -> new Estimate(value, Double.NaN)).toList());
  }
}
