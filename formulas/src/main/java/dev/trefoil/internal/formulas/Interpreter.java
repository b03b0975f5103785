package dev.trefoil.internal.formulas;

import java.util.List;

/**
 * What a formula's steps mean, in any field. A subclass supplies the arithmetic.
 *
 * @param <E> the type of a field element
 */
public abstract class Interpreter<E> {
  protected final E zero;
  protected final E one;
  private final E a;
  private final E b;

  /** Takes the field's 0 and 1, and the curve's coefficients. */
  protected Interpreter(E zero, E one, E a, E b) {
    this.zero = zero;
    this.one = one;
    this.a = a;
    this.b = b;
  }

  /** Computes one step from the values so far. The inverse of 0 is taken as 0. */
  protected final E compute(Step step, List<E> values) {
    if (step instanceof Step.Product product) {
      E left = values.get(product.left().slot());
      return product.isSquare() ? square(left) : times(left, values.get(product.right().slot()));
    } else if (step instanceof Step.Sum terms) {
      E sum = zero;
      for (Term term : terms.terms()) {
        E value = term.variable() == null ? one : values.get(term.variable().slot());
        for (int i = 0; i < term.aPower() + term.bPower(); i++) {
          value = scale(value, i < term.aPower() ? a : b);
        }
        sum = addMultiple(sum, term.factor(), value);
      }
      return reduce(sum);
    }
    return dividesByZero(step, values) ? zero : invert(values.get(step.operands().get(0).slot()));
  }

  /** Tells whether a step inverts 0, which is how an affine formula meets infinity. */
  protected final boolean dividesByZero(Step step, List<E> values) {
    return step instanceof Step.Inverse inverse && isZero(values.get(inverse.operand().slot()));
  }

  protected abstract boolean isZero(E value);

  protected abstract E times(E left, E right);

  protected E square(E value) {
    return times(value, value);
  }

  protected abstract E invert(E value);

  /** Multiplies a term by a or b. Like {@link #addMultiple}, it may leave its result unreduced. */
  protected abstract E scale(E value, E coefficient);

  /** Returns sum + factor · value, for a factor other than 0. */
  protected abstract E addMultiple(E sum, long factor, E value);

  /** Does any reduction that a finished sum still needs. */
  protected E reduce(E sum) {
    return sum;
  }
}
