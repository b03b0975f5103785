package dev.trefoil.lab.arithmetic;

import dev.trefoil.internal.formulas.Formula;
import dev.trefoil.internal.formulas.Interpreter;
import dev.trefoil.internal.formulas.Step;
import dev.trefoil.internal.formulas.Variable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Runs formulas in a study's field. Products by its own 1, and sums with its own 0, are skipped.
 */
final class FieldInterpreter<E> extends Interpreter<E> {
  private final Field<E> field;

  FieldInterpreter(Field<E> field, BigInteger a, BigInteger b) {
    this(field, field.of(BigInteger.ONE), a, b);
  }

  private FieldInterpreter(Field<E> field, E one, BigInteger a, BigInteger b) {
    super(
        field.of(BigInteger.ZERO),
        one,
        a.equals(BigInteger.ONE) ? one : field.of(a),
        b.equals(BigInteger.ONE) ? one : field.of(b));
    this.field = field;
  }

  E zero() {
    return zero;
  }

  E one() {
    return one;
  }

  /** Returns the outputs, or nothing if the formula divides by 0. */
  Optional<List<E>> run(Formula formula, List<E> inputs) {
    List<E> values = new ArrayList<>(formula.slots());
    values.addAll(inputs);
    for (Step step : formula.steps()) {
      if (dividesByZero(step, values)) {
        return Optional.empty();
      }
      values.add(compute(step, values));
    }
    List<E> outputs = new ArrayList<>(3);
    for (Variable output : formula.outputs()) {
      outputs.add(values.get(output.slot()));
    }
    return Optional.of(outputs);
  }

  @Override
  protected boolean isZero(E value) {
    return field.isZero(value);
  }

  @Override
  protected E times(E left, E right) {
    return left == one ? right : right == one ? left : field.multiply(left, right);
  }

  @Override
  protected E square(E value) {
    return value == one ? one : field.square(value);
  }

  @Override
  protected E invert(E value) {
    return field.invert(value);
  }

  @Override
  protected E scale(E value, E coefficient) {
    return field.isZero(coefficient) ? zero : times(value, coefficient);
  }

  @Override
  protected E addMultiple(E sum, long factor, E value) {
    E term = multiple(value, Math.abs(factor));
    return factor < 0 ? field.subtract(sum, term) : plus(sum, term);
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
}
