package dev.trefoil.lab.maimut;

import dev.trefoil.lab.counting.Equation;
import java.math.BigInteger;

/**
 * A counted curve.
 *
 * @param curve the curve
 * @param order its number of points
 */
public record CountedCurve(Equation curve, BigInteger order) {
  /** Returns the paper's label y: the order's {@linkplain OrderEstimator#position position}. */
  public double position() {
    double excess = order.subtract(curve.p()).subtract(BigInteger.ONE).doubleValue();
    return 0.5 + excess / (4 * Math.sqrt(curve.p().doubleValue()));
  }

  /** Returns the quantity whose mean square is the paper's loss. */
  double logarithmicError(double guess) {
    return StrictMath.log((1 + guess) / (1 + position()));
  }
}
