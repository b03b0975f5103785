package dev.trefoil.lab.maimut;

import dev.trefoil.lab.counting.Equation;
import dev.trefoil.lab.counting.Schoof.Guess;
import dev.trefoil.support.figures.Estimate;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * The paper's rule: ε is an estimator's mean error on the validation curves, and the order is
 * guessed to lie within 2ε of the estimate.
 *
 * @param estimator the guess's centre
 * @param error ε as a share of Hasse's interval, so that it carries over to a field of any size
 */
public record Narrowing(OrderEstimator estimator, double error) {
  /** Measures ε. */
  public static Narrowing of(OrderEstimator estimator, List<CountedCurve> validation) {
    return new Narrowing(
        estimator, mean(validation, s -> Math.abs(estimator.position(s.curve()) - s.position())));
  }

  /** Returns the share by which the guessed interval is narrower than Hasse's. */
  public double narrower() {
    return 1 - 4 * error;
  }

  /** Returns the interval for one curve. */
  public Guess guess(Equation curve) {
    double hasse = 4 * Math.sqrt(curve.p().doubleValue());
    BigInteger excess = whole((estimator.position(curve) - 0.5) * hasse);
    return new Guess(curve.p().add(BigInteger.ONE).add(excess), whole(2 * error * hasse));
  }

  /** Returns the share of the curves whose order lies in the guessed interval. */
  public double success(List<CountedCurve> test) {
    return mean(test, sample -> guess(sample.curve()).holds(sample.order()) ? 1 : 0);
  }

  /** Returns the percentage of the curves whose order lies outside it, with its error. */
  Estimate failures(List<CountedCurve> test) {
    return Estimate.mean(
        test.stream().map(s -> guess(s.curve()).holds(s.order()) ? 0.0 : 100.0).toList());
  }

  /** Returns the mean squared logarithmic error. */
  public double loss(List<CountedCurve> test) {
    return mean(test, s -> StrictMath.pow(s.logarithmicError(estimator.position(s.curve())), 2));
  }

  private static double mean(List<CountedCurve> samples, ToDoubleFunction<CountedCurve> value) {
    return samples.stream().mapToDouble(value).average().orElseThrow();
  }

  private static BigInteger whole(double value) {
    return BigDecimal.valueOf(value).toBigInteger();
  }
}
