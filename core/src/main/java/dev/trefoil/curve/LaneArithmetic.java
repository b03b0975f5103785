package dev.trefoil.curve;

import dev.trefoil.formula.LevelRunner;
import dev.trefoil.formula.PointOperation;
import dev.trefoil.internal.formulas.Evaluation;
import dev.trefoil.internal.formulas.Formulas;
import dev.trefoil.internal.formulas.Schedule;
import dev.trefoil.internal.lanes.LaneFormulas;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;

/** The group law of the {@code lanes} engine, whose points stay in lanes from start to end. */
final class LaneArithmetic implements PointArithmetic<double[]> {
  private final EllipticCurve curve;
  private final Strategy strategy;
  private final OperationListener listener;
  private final LaneFormulas formulas;
  private final double[] infinity;

  LaneArithmetic(EllipticCurve curve, Strategy strategy, OperationListener listener) {
    this.curve = curve;
    this.strategy = strategy;
    this.listener = listener;
    formulas =
        new LaneFormulas(
            curve.form(), curve.p(), curve.a(), strategy.projection(), strategy.packing());
    infinity = formulas.load(BigInteger.ZERO, BigInteger.ONE, BigInteger.ZERO);
  }

  /** Takes a point in the strategy's projection. */
  double[] load(Point point) {
    return formulas.load(point.projectiveX(), point.projectiveY(), point.projectiveZ());
  }

  Point store(double[] point) {
    List<BigInteger> xyz = formulas.store(point);
    return xyz.get(2).signum() == 0
        ? Point.infinity(curve, strategy.projection())
        : new Point(curve, strategy.projection(), xyz.get(0), xyz.get(1), xyz.get(2));
  }

  @Override
  public double[] infinity() {
    return infinity;
  }

  @Override
  public double[] negate(double[] point) {
    return formulas.negate(point);
  }

  @Override
  public double[] add(double[] left, double[] right) {
    if (formulas.isInfinity(left) || formulas.isInfinity(right)) {
      return formulas.isInfinity(left) ? right : left;
    }
    double[] sum = run(PointOperation.ADDITION, left, right);
    return formulas.isInfinity(sum) && store(left).equals(store(right)) ? twice(left) : sum;
  }

  @Override
  public double[] twice(double[] point) {
    return formulas.isInfinity(point) ? point : run(PointOperation.DOUBLING, point, point);
  }

  @Override
  public double[] triple(double[] point) {
    return formulas.isInfinity(point) ? point : run(PointOperation.TRIPLING, point, point);
  }

  /**
   * A listener that asks for values gets them converted then, so that one that counts costs little.
   */
  double[] run(PointOperation operation, double[] first, double[] second) {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("The computation was cancelled.");
    }
    double[] result = formulas.run(operation, first, second);
    if (!listener.equals(OperationListener.NONE)) {
      Supplier<Schedule> schedule =
          () ->
              Formulas.schedule(curve.form(), strategy.projection(), operation, strategy.packing());
      listener.finished(
          new Operation(
              operation,
              schedule,
              () -> retrace(schedule.get(), first, second),
              () -> store(result)));
    }
    return result;
  }

  /** The lanes merge a level's sums into its factors, so a trace computes the same values again. */
  private Evaluation retrace(Schedule schedule, double[] first, double[] second) {
    List<BigInteger> inputs = new ArrayList<>(formulas.store(first));
    inputs.addAll(formulas.store(second));
    Evaluation evaluation =
        new Evaluation(
            schedule,
            curve.p(),
            curve.a(),
            curve.b(),
            inputs.subList(0, schedule.formula().inputs().size()));
    evaluation.run(LevelRunner.SEQUENTIAL);
    return evaluation;
  }
}
