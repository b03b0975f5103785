package dev.trefoil.lab.arithmetic;

import dev.trefoil.internal.formulas.Formula;
import dev.trefoil.internal.formulas.Step;
import dev.trefoil.internal.formulas.Term;
import dev.trefoil.internal.formulas.Variable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Runs formulas in one field, for one curve's coefficients a and b. */
final class Interpreter<E> {
  private final Field<E> field;
  private final E zero;
  private final E one;
  private final E a;
  private final E b;

  Interpreter(Field<E> field, BigInteger a, BigInteger b) {
    this.field = field;
    zero = field.of(BigInteger.ZERO);
    one = field.of(BigInteger.ONE);
    this.a = constant(a);
    this.b = constant(b);
  }

  private E constant(BigInteger value) {
    return value.equals(BigInteger.ONE) ? one : field.of(value);
  }

  E zero() {
    return zero;
  }

  /** Returns the one instance of 1 by which products are skipped. */
  E one() {
    return one;
  }

  /** Returns the outputs, or nothing if the formula divides by 0. */
  Optional<List<E>> run(Formula formula, List<E> inputs) {
    List<E> slots = new ArrayList<>(formula.slots());
    slots.addAll(inputs);
    for (Step step : formula.steps()) {
      if (step instanceof Step.Product product) {
        E left = slots.get(product.left().slot());
        slots.add(
            product.isSquare() ? square(left) : times(left, slots.get(product.right().slot())));
      } else if (step instanceof Step.Sum sum) {
        slots.add(sum(sum.terms(), slots));
      } else if (step instanceof Step.Inverse inverse) {
        E operand = slots.get(inverse.operand().slot());
        if (field.isZero(operand)) {
          return Optional.empty();
        }
        slots.add(field.invert(operand));
      }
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
        E coefficient = i < term.aPower() ? a : b;
        value = field.isZero(coefficient) ? zero : times(value, coefficient);
      }
      value = multiple(value, Math.abs(term.factor()));
      sum = term.factor() < 0 ? field.subtract(sum, value) : plus(sum, value);
    }
    return sum;
  }

  /** A small multiple costs a few additions, and no product. */
  private E multiple(E value, long factor) {
    if (factor == 1) {
      return value;
    }
    E half = multiple(value, factor / 2);
    return factor % 2 == 0 ? plus(half, half) : plus(plus(half, half), value);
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
