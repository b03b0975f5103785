package dev.trefoil.internal.formulas;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Computes formulas in one field, for one curve's coefficients a and b.
 *
 * @param <E> the type of a field element
 */
public final class Interpreter<E> {
  private final Field<E> field;
  private final E zero;
  private final E one;
  private final E a;
  private final E b;

  /** Takes a and b as {@link Field#of} does. */
  public Interpreter(Field<E> field, BigInteger a, BigInteger b) {
    this.field = field;
    zero = field.of(BigInteger.ZERO);
    one = field.of(BigInteger.ONE);
    this.a = constant(a);
    this.b = constant(b);
  }

  private E constant(BigInteger value) {
    return value.equals(BigInteger.ONE) ? one : field.of(value);
  }

  public E zero() {
    return zero;
  }

  /** Returns the one instance of 1 by which products are skipped. */
  public E one() {
    return one;
  }

  /**
   * Computes one step. The inverse of 0 is taken as 0; see {@link #dividesByZero}.
   *
   * @param slots the formula's values, of which the step's operands must be there already
   */
  E compute(Step step, List<E> slots) {
    if (step instanceof Step.Product product) {
      E left = slots.get(product.left().slot());
      return product.isSquare() ? square(left) : times(left, slots.get(product.right().slot()));
    } else if (step instanceof Step.Sum sum) {
      return sum(sum.terms(), slots);
    }
    return dividesByZero(step, slots)
        ? zero
        : field.invert(slots.get(step.operands().get(0).slot()));
  }

  /** Tells whether a step inverts 0, which is how an affine formula meets infinity. */
  boolean dividesByZero(Step step, List<E> slots) {
    return step instanceof Step.Inverse inverse
        && field.isZero(slots.get(inverse.operand().slot()));
  }

  /** Runs the steps in their order, and returns the outputs, or nothing if one divides by 0. */
  public Optional<List<E>> run(Formula formula, List<E> inputs) {
    List<E> slots = new ArrayList<>(formula.slots());
    slots.addAll(inputs);
    for (Step step : formula.steps()) {
      if (dividesByZero(step, slots)) {
        return Optional.empty();
      }
      slots.add(compute(step, slots));
    }
    List<E> outputs = new ArrayList<>(3);
    for (Variable output : formula.outputs()) {
      outputs.add(slots.get(output.slot()));
    }
    return Optional.of(outputs);
  }

  private E sum(List<Term> terms, List<E> slots) {
    E sum = zero;
    for (Term term : terms) {
      Variable variable = term.variable();
      E value = variable == null ? one : slots.get(variable.slot());
      for (int i = 0; i < term.aPower() + term.bPower(); i++) {
        value = scale(value, i < term.aPower() ? a : b);
      }
      value = value == zero ? zero : field.multiple(value, term.factor());
      sum = term.factor() < 0 ? field.subtract(sum, value) : plus(sum, value);
    }
    return field.finishSum(sum);
  }

  private E scale(E value, E coefficient) {
    if (field.isZero(coefficient)) {
      return zero;
    }
    return value == one || coefficient == one
        ? times(value, coefficient)
        : field.scale(value, coefficient);
  }

  private E plus(E left, E right) {
    return left == zero ? right : right == zero ? left : field.add(left, right);
  }

  private E times(E left, E right) {
    return left == one ? right : right == one ? left : field.multiply(left, right);
  }

  private E square(E value) {
    return value == one ? one : field.square(value);
  }
}
