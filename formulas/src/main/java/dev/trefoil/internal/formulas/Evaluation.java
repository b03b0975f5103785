package dev.trefoil.internal.formulas;

import dev.trefoil.formula.LevelRunner;
import java.math.BigInteger;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/** One run of a schedule on {@code BigInteger} values, level by level. */
public final class Evaluation {
  private final Schedule schedule;
  private final BigInteger p;
  private final BigInteger a;
  private final BigInteger b;

  /** Each step writes its own slot, so the steps of a level need no lock. */
  private final BigInteger[] values;

  /** Prepares a run modulo p, with the coefficients a and b, on the formula's inputs in order. */
  public Evaluation(
      Schedule schedule, BigInteger p, BigInteger a, BigInteger b, List<BigInteger> inputs) {
    if (inputs.size() != schedule.formula().inputs().size()) {
      throw new IllegalArgumentException("The formula takes " + schedule.formula().inputs() + ".");
    }
    this.schedule = schedule;
    this.p = p;
    this.a = a;
    this.b = b;
    values = inputs.toArray(new BigInteger[schedule.formula().slots()]);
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
    BigInteger result;
    if (step instanceof Step.Product product) {
      result = value(product.left()).multiply(value(product.right())).mod(p);
    } else if (step instanceof Step.Sum sum) {
      result = sum(sum.terms());
    } else {
      BigInteger operand = value(step.operands().get(0));
      result = operand.signum() == 0 ? operand : operand.modInverse(p);
    }
    values[step.target().slot()] = result;
  }

  /** Tells whether the finished run inverted 0, which is how an affine formula meets infinity. */
  public boolean dividedByZero() {
    for (Step step : schedule.formula().steps()) {
      if (step instanceof Step.Inverse inverse && value(inverse.operand()).signum() == 0) {
        return true;
      }
    }
    return false;
  }

  private BigInteger sum(List<Term> terms) {
    BigInteger sum = BigInteger.ZERO;
    for (Term term : terms) {
      BigInteger value = term.variable() == null ? BigInteger.ONE : value(term.variable());
      if (term.aPower() > 0) {
        value = value.multiply(a.pow(term.aPower()));
      }
      if (term.bPower() > 0) {
        value = value.multiply(b.pow(term.bPower()));
      }
      if (term.factor() == 1 || term.factor() == -1) {
        sum = term.factor() == 1 ? sum.add(value) : sum.subtract(value);
      } else {
        sum = sum.add(value.multiply(BigInteger.valueOf(term.factor())));
      }
    }
    return sum.mod(p);
  }

  /** Returns the schedule that is run. */
  public Schedule schedule() {
    return schedule;
  }

  /** Returns an input, or the result of a step that has run. */
  public BigInteger value(Variable variable) {
    return values[variable.slot()];
  }
}
