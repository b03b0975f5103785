package dev.trefoil.jmh.harness;

import dev.trefoil.support.figures.Estimate;
import java.util.List;

/**
 * One value for each of a chart's categories.
 *
 * @param color 0 to 3; each has a marker of its own too
 * @param measured false for what is computed, which is drawn hollow and dashed
 * @param values NaN where there is none
 */
public record Series(String name, int color, boolean measured, List<Estimate> values) {
  /** Returns measurements, which get error bars. */
  public static Series measured(String name, int color, List<Estimate> values) {
    return new Series(name, color, true, values);
  }

  /** Returns bounds or predictions. */
  public static Series computed(String name, int color, List<Double> values) {
    return new Series(
        name, color, false, values.stream().map(value -> new Estimate(value, Double.NaN)).toList());
  }
}
