package dev.trefoil.lab.kultinov;

import dev.trefoil.curve.Method;
import dev.trefoil.curve.Point;
import dev.trefoil.curve.Strategy;
import dev.trefoil.formula.Projection;
import dev.trefoil.internal.constants.Choices;
import dev.trefoil.lab.arithmetic.Coordinates;
import dev.trefoil.lab.arithmetic.FieldEngine;
import dev.trefoil.lab.arithmetic.FormulaArithmetic;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/** A point operation to time on secp192r1, as in the paper's Tables 4 and 5. */
public enum PointTask {
  ADDITION,
  DOUBLING,
  /** By a 192-bit scalar, left to right, with the result made affine. */
  MULTIPLICATION;

  /** The coordinates that the paper compares. */
  public static final List<Projection> PROJECTIONS =
      List.of(Projection.AFFINE, Projection.JACOBIAN);

  private static final BigInteger SCALAR = new BigInteger(191, new Random(192)).setBit(191);

  /** Returns the work. Its operands are full-size points, whose Z is not 1 unless affine. */
  public Supplier<?> prepare(IntegerKind representation, Projection projection) {
    return prepare(representation.engine(new Strategy(projection, Method.LTR), () -> {}));
  }

  private <E> Supplier<?> prepare(FieldEngine<E> engine) {
    Point base = IntegerKind.CURVE.basePoint();
    FormulaArithmetic<E> group = engine.arithmetic(base.curve());
    Coordinates<E> p = group.twice(engine.take(base));
    Coordinates<E> q = group.twice(p);
    return switch (this) {
      case ADDITION -> () -> group.add(p, q);
      case DOUBLING -> () -> group.twice(p);
      case MULTIPLICATION -> () -> engine.multiply(base, SCALAR);
    };
  }

  @Override
  public String toString() {
    return Choices.id(this);
  }
}
