package dev.trefoil.lab.arithmetic;

import dev.trefoil.curve.PointArithmetic;
import dev.trefoil.formula.PointOperation;
import dev.trefoil.formula.Projection;
import dev.trefoil.internal.formulas.Formula;
import dev.trefoil.support.Cancellation;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Consumer;

/**
 * A curve's group law, computed by running formulas in any field. It adds what they leave out:
 * infinity, and the sum of a point and itself. An interrupt cancels it.
 *
 * @param <E> the type of a field element
 */
public final class FormulaArithmetic<E> implements PointArithmetic<Coordinates<E>> {
  private final Field<E> field;
  private final GroupLaw law;
  private final FieldInterpreter<E> interpreter;
  private final Consumer<PointOperation> listener;
  private final E one;

  /** The listener hears of each doubling and addition of finite points. */
  public FormulaArithmetic(
      Field<E> field, BigInteger a, BigInteger b, GroupLaw law, Consumer<PointOperation> listener) {
    this.field = field;
    this.law = law;
    this.listener = listener;
    interpreter = new FieldInterpreter<>(field, a, b);
    one = interpreter.one();
  }

  /** Returns the point (x, y), which the caller knows to be on the curve. */
  public Coordinates<E> point(BigInteger x, BigInteger y) {
    return new Coordinates<>(field.of(x), field.of(y), one);
  }

  /** Returns the affine x and y, or nothing at infinity. It costs an inversion unless Z is 1. */
  public List<BigInteger> toAffine(Coordinates<E> point) {
    if (isInfinity(point)) {
      return List.of();
    }
    E x = point.x();
    E y = point.y();
    if (point.z() != one) {
      E inverse = field.invert(point.z());
      x = field.multiply(x, power(inverse, law.projection().xWeight()));
      y = field.multiply(y, power(inverse, law.projection().yWeight()));
    }
    return List.of(field.toBigInteger(x), field.toBigInteger(y));
  }

  private E power(E base, int exponent) {
    return switch (exponent) {
      case 1 -> base;
      case 2 -> field.square(base);
      default -> field.multiply(base, power(base, exponent - 1));
    };
  }

  private boolean isInfinity(Coordinates<E> point) {
    return field.isZero(point.z());
  }

  @Override
  public Coordinates<E> infinity() {
    return new Coordinates<>(one, one, interpreter.zero());
  }

  @Override
  public Coordinates<E> negate(Coordinates<E> point) {
    List<E> inputs = List.of(point.x(), point.y(), point.z());
    E y = interpreter.run(law.negation(), inputs).orElseThrow().get(0);
    return new Coordinates<>(point.x(), y, point.z());
  }

  @Override
  public Coordinates<E> add(Coordinates<E> p, Coordinates<E> q) {
    if (isInfinity(p) || isInfinity(q)) {
      return isInfinity(p) ? q : p;
    }
    Coordinates<E> sum =
        run(
            q.z() == one ? law.mixedAddition() : law.addition(),
            isAffine()
                ? List.of(p.x(), p.y(), q.x(), q.y())
                : List.of(p.x(), p.y(), p.z(), q.x(), q.y(), q.z()));
    if (isInfinity(sum) && toAffine(p).equals(toAffine(q))) {
      return twice(p);
    }
    listener.accept(PointOperation.ADDITION);
    return sum;
  }

  @Override
  public Coordinates<E> twice(Coordinates<E> p) {
    if (isInfinity(p)) {
      return p;
    }
    listener.accept(PointOperation.DOUBLING);
    return run(law.doubling(), isAffine() ? List.of(p.x(), p.y()) : List.of(p.x(), p.y(), p.z()));
  }

  private boolean isAffine() {
    return law.projection() == Projection.AFFINE;
  }

  private Coordinates<E> run(Formula formula, List<E> inputs) {
    Cancellation.check();
    return interpreter
        .run(formula, inputs)
        .map(out -> new Coordinates<>(out.get(0), out.get(1), isAffine() ? one : out.get(2)))
        .orElseGet(this::infinity);
  }
}
