package dev.trefoil.lab.arithmetic;

import dev.trefoil.curve.PointArithmetic;
import java.math.BigInteger;

/** A way to compute kP, such as {@code Method.NAF::multiplyVartime}. */
public interface Multiplication {
  /** Returns kP for any k. */
  <P> P multiplyVartime(PointArithmetic<P> group, P point, BigInteger k);
}
