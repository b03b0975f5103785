package dev.trefoil.jmh.harness;

import java.util.List;
import org.openjdk.jmh.util.ListStatistics;

/**
 * A measured quantity.
 *
 * @param value the mean
 * @param error half the width of its 95% confidence interval, or NaN with under three samples
 */
public record Estimate(double value, double error) {
  /** Summarizes samples by Student's t. */
  public static Estimate of(List<Double> samples) {
    ListStatistics statistics = new ListStatistics();
    samples.forEach(statistics::addValue);
    return new Estimate(statistics.getMean(), statistics.getMeanErrorAt(0.95));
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
