package dev.trefoil.support.figures;

import java.util.List;

/**
 * A measured quantity.
 *
 * @param value the best estimate
 * @param error how far off it may be to either side, or NaN with under three samples
 */
public record Estimate(double value, double error) {
  /** Stands for what was not measured. */
  public static final Estimate NONE = new Estimate(Double.NaN, Double.NaN);

  /** Returns the mean, with twice its standard error. */
  public static Estimate mean(List<Double> values) {
    int n = values.size();
    double mean = values.stream().mapToDouble(x -> x).sum() / n;
    double squares = values.stream().mapToDouble(x -> (x - mean) * (x - mean)).sum();
    return new Estimate(mean, n < 3 ? Double.NaN : 2 * Math.sqrt(squares / (n - 1) / n));
  }

  /** Returns a quantity that is known without error. */
  public static Estimate exact(double value) {
    return new Estimate(value, 0);
  }

  /**
   * Returns the fastest of five times, with its distance from the second fastest as the error. Of
   * more samples it takes those at the same quantiles. Whatever else a machine does only ever adds
   * time, so this stays steady where the mean of a few short samples does not.
   */
  public static Estimate undisturbed(List<Double> times) {
    List<Double> sorted = times.stream().sorted().toList();
    int last = sorted.size() - 1;
    double best = sorted.get(last / 5);
    return new Estimate(best, last < 2 ? Double.NaN : sorted.get(Math.max(1, 2 * last / 5)) - best);
  }

  /** Returns the middle value, or the mean of the middle two. */
  public static double median(List<Double> values) {
    List<Double> sorted = values.stream().sorted().toList();
    return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
  }

  /** Returns this times a positive factor. */
  public Estimate times(double factor) {
    return new Estimate(factor * value, factor * error);
  }

  /** Returns this divided by an independent estimate. Relative errors add in quadrature. */
  public Estimate over(Estimate divisor) {
    double ratio = value / divisor.value;
    return new Estimate(ratio, ratio * Math.hypot(error / value, divisor.error / divisor.value));
  }

  /** Returns the interval's lower end; without an interval, the value. */
  public double low() {
    return Double.isNaN(error) ? value : value - error;
  }

  /** Returns the interval's upper end; without an interval, the value. */
  public double high() {
    return Double.isNaN(error) ? value : value + error;
  }
}
