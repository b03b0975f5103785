package dev.trefoil.lab.padma;

import dev.trefoil.curve.Method;
import dev.trefoil.curve.PointArithmetic;
import dev.trefoil.engine.Engine;
import dev.trefoil.formula.PointOperation;
import dev.trefoil.formula.Projection;
import dev.trefoil.internal.constants.Choices;
import dev.trefoil.lab.arithmetic.FieldEngine;
import dev.trefoil.lab.arithmetic.Multiplication;
import dev.trefoil.support.Bounds;
import java.math.BigInteger;
import java.util.function.Consumer;

/** The two ways to compute kP that the paper compares. */
public enum Technique implements Multiplication {
  /** P + P + … + P, the paper's "general method": k − 1 operations. */
  REPEATED,
  /** Left to right: a doubling for each bit but the first, an addition for each further one. */
  BINARY;

  /** Repeated addition takes some seconds at this size. */
  public static final int MAX_BITS = 24;

  @Override
  public <P> P multiplyVartime(PointArithmetic<P> group, P point, BigInteger k) {
    if (this == BINARY) {
      return Method.LTR.multiplyVartime(group, point, k);
    }
    int times = Bounds.bits("k", k.abs(), MAX_BITS).intValue();
    P step = k.signum() < 0 ? group.negate(point) : point;
    P sum = group.infinity();
    for (int i = 0; i < times; i++) {
      sum = group.add(sum, step);
    }
    return sum;
  }

  /** Returns an engine in affine coordinates, for curves over fields of up to 31 bits. */
  public Engine engine(Consumer<PointOperation> listener) {
    return new FieldEngine<>(
        toString(), p -> new SmallField(p.intValueExact()), Projection.AFFINE, this, listener);
  }

  @Override
  public String toString() {
    return Choices.id(this);
  }
}
