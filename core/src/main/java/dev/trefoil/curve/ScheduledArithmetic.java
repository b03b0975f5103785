package dev.trefoil.curve;

import dev.trefoil.formula.LevelRunner;
import dev.trefoil.formula.PointOperation;
import dev.trefoil.formula.Projection;
import dev.trefoil.internal.formulas.Evaluation;
import dev.trefoil.internal.formulas.Formulas;
import dev.trefoil.internal.formulas.Schedule;
import dev.trefoil.internal.lanes.LaneFormulas;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The group law of one curve, computed by running its formulas' schedules. It adds what the
 * formulas leave out: infinity, and the sum of a point and itself.
 */
public final class ScheduledArithmetic implements PointArithmetic<Point> {
  private final EllipticCurve curve;
  private final Strategy strategy;
  private final Projection projection;
  private final LevelRunner runner;
  private final OperationListener listener;
  private final @Nullable LaneArithmetic lanes;

  /** Results are in the strategy's projection; inputs may be in any. */
  public ScheduledArithmetic(
      EllipticCurve curve, Strategy strategy, LevelRunner runner, OperationListener listener) {
    this.curve = curve;
    this.strategy = strategy;
    this.projection = strategy.projection();
    this.runner = runner;
    this.listener = listener;
    lanes =
        runner.equals(LaneFormulas.RUNNER) ? new LaneArithmetic(curve, strategy, listener) : null;
  }

  /** Returns kP in affine coordinates, by the strategy's method. */
  public Point multiply(Point point, BigInteger k) {
    Method method = strategy.method();
    Point product =
        lanes == null
            ? method.multiplyVartime(this, take(point), k)
            : lanes.store(method.multiplyVartime(lanes, lanes.load(take(point)), k));
    return product.in(Projection.AFFINE);
  }

  @Override
  public Point infinity() {
    return Point.infinity(curve, projection);
  }

  @Override
  public Point negate(Point point) {
    return take(point).negate();
  }

  @Override
  public Point add(Point left, Point right) {
    Point first = take(left);
    Point second = take(right);
    if (first.isInfinity() || second.isInfinity()) {
      return first.isInfinity() ? second : first;
    }
    Point sum = run(PointOperation.ADDITION, first, second);
    // The chord's formula gives Z = 0 for equal points as well as for opposite ones.
    return sum.isInfinity() && first.equals(second) ? twice(first) : sum;
  }

  @Override
  public Point twice(Point point) {
    return point.isInfinity() ? take(point) : run(PointOperation.DOUBLING, take(point));
  }

  @Override
  public Point triple(Point point) {
    if (point.isInfinity() || !Formulas.exists(curve.form(), PointOperation.TRIPLING)) {
      return PointArithmetic.super.triple(point);
    }
    return run(PointOperation.TRIPLING, take(point));
  }

  private Point take(Point point) {
    return curve.own(point).in(projection);
  }

  private Point run(PointOperation operation, Point... points) {
    if (lanes != null) {
      return lanes.store(
          lanes.run(operation, lanes.load(points[0]), lanes.load(points[points.length - 1])));
    }
    boolean affine = projection == Projection.AFFINE;
    List<BigInteger> inputs = new ArrayList<>();
    for (Point point : points) {
      inputs.add(point.projectiveX());
      inputs.add(point.projectiveY());
      if (!affine) {
        inputs.add(point.projectiveZ());
      }
    }
    Schedule schedule = Formulas.schedule(curve.form(), projection, operation, strategy.packing());
    Evaluation evaluation = new Evaluation(schedule, curve.p(), curve.a(), curve.b(), inputs);
    List<BigInteger> out = evaluation.run(runner);
    boolean infinite = affine ? evaluation.dividedByZero() : out.get(2).signum() == 0;
    BigInteger z = affine ? BigInteger.ONE : out.get(2);
    Point result = infinite ? infinity() : new Point(curve, projection, out.get(0), out.get(1), z);
    listener.finished(new Operation(operation, () -> schedule, () -> evaluation, () -> result));
    return result;
  }
}
