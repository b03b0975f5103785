package dev.trefoil.internal.formulas;

import dev.trefoil.formula.LevelRunner;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/** One run of a schedule on {@code BigInteger} values, level by level. */
public final class Evaluation {
  private final Schedule schedule;
  private final Interpreter<BigInteger> interpreter;

  /** Each step writes its own slot, so the steps of a level need no lock. */
  private final List<BigInteger> values;

  /** Prepares a run modulo p. The coefficients and the inputs, in order, are from 0 to p − 1. */
  public Evaluation(
      Schedule schedule, BigInteger p, BigInteger a, BigInteger b, List<BigInteger> inputs) {
    if (inputs.size() != schedule.formula().inputs().size()) {
      throw new IllegalArgumentException("The formula takes " + schedule.formula().inputs() + ".");
    }
    this.schedule = schedule;
    interpreter = new Interpreter<>(new BigIntegerField(p), a, b);
    values = Arrays.asList(inputs.toArray(new BigInteger[schedule.formula().slots()]));
  }

  /**
   * Runs every level and returns the outputs. The inverse of 0 is taken as 0; see {@link
   * #dividedByZero}.
   *
   * @throws CancellationException if the calling thread is interrupted, which it then stays
   */
  public List<BigInteger> run(LevelRunner runner) {
    Consumer<Step> execute = this::execute;
    for (Schedule.Level level : schedule.levels()) {
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException("The computation was cancelled.");
      }
      level.runOn(runner, execute);
    }
    return schedule.formula().outputs().stream().map(this::value).toList();
  }

  /** Computes one step, whose operands must be there already. */
  public void execute(Step step) {
    values.set(step.target().slot(), interpreter.compute(step, values));
  }

  /** Tells whether the finished run inverted 0, which is how an affine formula meets infinity. */
  public boolean dividedByZero() {
    return schedule.formula().steps().stream()
        .anyMatch(step -> interpreter.dividesByZero(step, values));
  }

  /** Returns the schedule that is run. */
  public Schedule schedule() {
    return schedule;
  }

  /** Returns an input, or the result of a step that has run. */
  public BigInteger value(Variable variable) {
    return values.get(variable.slot());
  }
}
