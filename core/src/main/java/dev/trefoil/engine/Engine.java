package dev.trefoil.engine;

import dev.trefoil.curve.OperationListener;
import dev.trefoil.curve.Point;
import dev.trefoil.curve.Strategy;
import dev.trefoil.formula.LevelRunner;
import java.math.BigInteger;

/**
 * A way to compute on any curve. All engines give equal points. These methods take {@code
 * BigInteger} and are for study; real keys reach the tuned engine's limbs without passing here.
 */
public interface Engine extends AutoCloseable {
  /** Returns the engine that runs compiled formulas on limbs. It needs no closing. */
  static Engine tuned() {
    return TunedEngine.INSTANCE;
  }

  /** Returns the reference engine: one {@code BigInteger} operation after another. */
  static Engine sequential(Strategy strategy) {
    return sequential(strategy, OperationListener.NONE);
  }

  /** Returns the reference engine, which reports each operation to a listener. */
  static Engine sequential(Strategy strategy, OperationListener listener) {
    return scheduled("sequential", LevelRunner.SEQUENTIAL, strategy, listener);
  }

  /**
   * Returns a {@code BigInteger} engine that hands each level of a formula to a runner, and closes
   * the runner when it is closed. Interrupting the calling thread stops it with a {@link
   * java.util.concurrent.CancellationException}.
   */
  static Engine scheduled(
      String name, LevelRunner runner, Strategy strategy, OperationListener listener) {
    return new ScheduledEngine(name, runner, strategy, listener);
  }

  /** Returns the name that commands use. */
  String name();

  /** Returns kP for any k, in affine coordinates. */
  Point multiply(Point point, BigInteger k);

  /** Returns P + Q for any two points of one curve, in the engine's projection. */
  Point add(Point left, Point right);

  /** Returns 2P, in the engine's projection. */
  Point twice(Point point);

  /** Returns 3P, in the engine's projection. */
  default Point triple(Point point) {
    return add(twice(point), point);
  }

  /** Ends the engine's threads, if it has any, and waits for them. */
  @Override
  default void close() {}
}
