package dev.trefoil.lab.maimut;

import dev.trefoil.curve.Method;
import dev.trefoil.engine.Engine;
import dev.trefoil.formula.Projection;
import dev.trefoil.internal.constants.Choices;
import dev.trefoil.lab.arithmetic.BigIntegerField;
import dev.trefoil.lab.arithmetic.Field;
import dev.trefoil.lab.arithmetic.FieldEngine;
import java.math.BigInteger;
import java.util.function.Function;

/** The four reductions. The first three share their limbs and their multiplication. */
public enum Reduction {
  /** Barrett's, skipping the known half of both constants. */
  SPECIAL_BARRETT,
  /** Barrett's. */
  BARRETT,
  /** Montgomery's. */
  MONTGOMERY,
  /** {@code BigInteger.mod}. */
  BIG_INTEGER;

  /** Returns the field of an odd prime, for one of the first three. */
  LimbField limbField(BigInteger p) {
    return this == SPECIAL_BARRETT
        ? new SpecialBarrettField(p)
        : this == BARRETT ? new BarrettField(p) : new MontgomeryField(p);
  }

  /** Returns the products of two limbs in one reduction, as a table's cell. */
  public String limbProducts(BigInteger p) {
    return this == BIG_INTEGER ? "" : Integer.toString(limbField(p).limbProducts());
  }

  /** Returns an engine that runs the core's Jacobian formulas and NAF with this reduction. */
  public Engine engine() {
    return this == BIG_INTEGER ? engine(BigIntegerField::new) : engine(this::limbField);
  }

  private <E> Engine engine(Function<BigInteger, Field<E>> fields) {
    return new FieldEngine<>(
        toString(), fields, Projection.JACOBIAN, Method.NAF::multiplyVartime, operation -> {});
  }

  @Override
  public String toString() {
    return Choices.id(this);
  }
}
