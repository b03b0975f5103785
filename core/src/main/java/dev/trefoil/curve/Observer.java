package dev.trefoil.curve;

import dev.trefoil.formula.PointOperation;
import dev.trefoil.formula.Schedule;
import dev.trefoil.formula.Variable;
import java.math.BigInteger;
import java.util.function.Function;

/**
 * Watches a {@code BigInteger} engine: for counts, traces and progress. It is called on the thread
 * that called the engine. An operation on infinity runs no formula and is not reported.
 */
public interface Observer {
  /** Sees nothing. */
  Observer NONE = new Observer() {};

  /** Called after each level, with the values that the formula has so far. */
  default void level(Schedule.Level level, Function<Variable, BigInteger> values) {}

  /** Called after the last level of a formula. */
  default void operation(PointOperation operation, Schedule schedule, Point result) {}
}
