package dev.trefoil.support.figures;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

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

  /** Returns a measurement for each category. */
  public static <T> Series measured(
      String name, Ink ink, List<T> categories, Function<T, Estimate> value) {
    return measured(name, ink, categories.stream().map(value).toList());
  }

  /** Returns measurements of each rival in each category, named by its {@code toString}. */
  public static <R, T> List<Series> eachOf(
      List<R> rivals, List<T> categories, BiFunction<R, T, Estimate> value) {
    List<Series> all = new ArrayList<>();
    for (R rival : rivals) {
      all.add(
          measured(
              rival.toString(),
              Ink.series(all.size()),
              categories,
              each -> value.apply(rival, each)));
    }
    return all;
  }

  /** Returns bounds, predictions or a paper's own figures. */
  public static Series computed(String name, Ink ink, List<Double> values) {
    return new Series(
        name, ink, false, values.stream().map(value -> new Estimate(value, Double.NaN)).toList());
  }
}
