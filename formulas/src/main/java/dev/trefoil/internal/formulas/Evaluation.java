package dev.trefoil.internal.formulas;

import dev.trefoil.formula.LevelRunner;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/** One run of a schedule on {@code BigInteger} values, level by level. */
public final class Evaluation extends Interpreter<BigInteger> {
  private final Schedule schedule;
  private final BigInteger p;

  /** Each step writes its own slot, so the steps of a level need no lock. */
  private final List<BigInteger> values;

  /** Prepares a run modulo p. The coefficients and the inputs, in order, are from 0 to p − 1. */
  public Evaluation(
      Schedule schedule, BigInteger p, BigInteger a, BigInteger b, List<BigInteger> inputs) {
    super(BigInteger.ZERO, BigInteger.ONE, a, b);
    if (inputs.size() != schedule.formula().inputs().size()) {
      throw new IllegalArgumentException("The formula takes " + schedule.formula().inputs() + ".");
    }
    this.schedule = schedule;
    this.p = p;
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
    values.set(step.target().slot(), compute(step, values));
  }

  /** Tells whether the finished run inverted 0, which is how an affine formula meets infinity. */
  public boolean dividedByZero() {
    for (Step step : schedule.formula().steps()) {
      if (dividesByZero(step, values)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the schedule that is run. */
  public Schedule schedule() {
    return schedule;
  }

  /** Returns an input, or the result of a step that has run. */
  public BigInteger value(Variable variable) {
    return values.get(variable.slot());
  }

  @Override
  protected boolean isZero(BigInteger value) {
    return value.signum() == 0;
  }

  @Override
  protected BigInteger times(BigInteger left, BigInteger right) {
    return left.multiply(right).mod(p);
  }

  @Override
  protected BigInteger invert(BigInteger value) {
    return value.modInverse(p);
  }

  @Override
  protected BigInteger scale(BigInteger value, BigInteger coefficient) {
    return value.multiply(coefficient);
  }

  @Override
  protected BigInteger addMultiple(BigInteger sum, long factor, BigInteger value) {
    if (factor == -1) {
      return sum.subtract(value);
    }
    return sum.add(factor == 1 ? value : value.multiply(BigInteger.valueOf(factor)));
  }

  @Override
  protected BigInteger reduce(BigInteger sum) {
    return sum.mod(p);
  }
}
