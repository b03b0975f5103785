package dev.trefoil.lab.amdahl;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.curve.Strategy;
import dev.trefoil.engine.Engine;
import dev.trefoil.formula.PointOperation;
import dev.trefoil.internal.lanes.LaneFormulas;
import java.math.BigInteger;
import java.util.List;

/**
 * One formula applied again and again, in four lanes and on one multiplier. Each operation takes
 * the result of the one before, as in a scalar multiplication, so a processor cannot overlap two.
 * Both chains start at 2G, and an addition adds 4G. An instance serves one thread.
 */
public final class FormulaChains {
  private final PointOperation operation;
  private final LaneFormulas lanes;
  private final double[] inLanes;
  private final double[] addendInLanes;
  private final OneMultiplier one;
  private final long[][] addend;
  private long[][] point;
  private long[][] spare;

  /**
   * Prepares both chains. The lanes are not warmed up.
   *
   * @throws IllegalArgumentException with the reason, if the lanes engine cannot run this choice
   */
  public FormulaChains(EllipticCurve curve, Strategy strategy, PointOperation operation) {
    this.operation = operation;
    lanes =
        new LaneFormulas(
            curve.form(), curve.p(), curve.a(), strategy.projection(), strategy.packing());
    one = new OneMultiplier(curve, strategy);
    Engine engine = Engine.sequential(strategy);
    Point first = engine.twice(curve.basePoint());
    Point second = engine.twice(first);
    inLanes = lanes.load(first.projectiveX(), first.projectiveY(), first.projectiveZ());
    addendInLanes = lanes.load(second.projectiveX(), second.projectiveY(), second.projectiveZ());
    point = one.load(first);
    spare = one.load(first);
    addend = one.load(second);
  }

  /** Adds so many operations to the chain in lanes. */
  public FormulaChains runInLanes(int operations) {
    for (int i = 0; i < operations; i++) {
      lanes.run(operation, inLanes, inLanes, addendInLanes);
    }
    return this;
  }

  /** Adds so many operations to the chain on one multiplier. */
  public FormulaChains runOnOneMultiplier(int operations) {
    for (int i = 0; i < operations; i++) {
      long[][] result = spare;
      one.run(operation, result, point, addend);
      spare = point;
      point = result;
    }
    return this;
  }

  /** Returns X, Y and Z at the end of the chain in lanes, and then those of the other chain. */
  public List<List<BigInteger>> ends() {
    return List.of(lanes.store(inLanes), one.store(point));
  }
}
