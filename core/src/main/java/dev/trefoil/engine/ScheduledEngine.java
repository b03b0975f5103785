package dev.trefoil.engine;

import dev.trefoil.curve.OperationListener;
import dev.trefoil.curve.Point;
import dev.trefoil.curve.ScheduledArithmetic;
import dev.trefoil.curve.Strategy;
import dev.trefoil.formula.LevelRunner;
import java.math.BigInteger;

/** An engine that runs the formulas' schedules on {@code BigInteger}. */
final class ScheduledEngine implements Engine {
  private final String name;
  private final LevelRunner runner;
  private final Strategy strategy;
  private final OperationListener listener;

  ScheduledEngine(String name, LevelRunner runner, Strategy strategy, OperationListener listener) {
    this.name = name;
    this.runner = runner;
    this.strategy = strategy;
    this.listener = listener;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Point multiply(Point point, BigInteger k) {
    return arithmeticFor(point).multiply(point, k);
  }

  @Override
  public Point add(Point left, Point right) {
    return arithmeticFor(left).add(left, right);
  }

  @Override
  public Point twice(Point point) {
    return arithmeticFor(point).twice(point);
  }

  @Override
  public Point triple(Point point) {
    return arithmeticFor(point).triple(point);
  }

  private ScheduledArithmetic arithmeticFor(Point point) {
    return new ScheduledArithmetic(point.curve(), strategy, runner, listener);
  }

  @Override
  public void close() {
    runner.close();
  }
}
