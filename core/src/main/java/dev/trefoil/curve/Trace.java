package dev.trefoil.curve;

import dev.trefoil.formula.PointOperation;
import dev.trefoil.formula.Schedule;
import dev.trefoil.formula.Step;
import dev.trefoil.formula.Variable;
import java.math.BigInteger;
import java.util.function.Consumer;
import java.util.function.Function;

/** Writes each level with its values, then each operation's result, as lines of text. */
public final class Trace implements Observer {
  private final Consumer<String> lines;
  private int levels;

  /** Sends the lines to {@code lines}, as they arise. For one computation at a time. */
  public Trace(Consumer<String> lines) {
    this.lines = lines;
  }

  @Override
  public void level(Schedule.Level level, Function<Variable, BigInteger> values) {
    lines.accept("  level " + ++levels + (level.isMultiplication() ? " (products)" : " (sums)"));
    for (Step step : level.steps()) {
      lines.accept("    " + step + " = " + values.apply(step.target()));
    }
  }

  @Override
  public void operation(PointOperation operation, Schedule schedule, Point result) {
    lines.accept(schedule.formula().name() + " gives " + result);
    levels = 0;
  }
}
