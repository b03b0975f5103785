package dev.trefoil.lab.arithmetic;

import dev.trefoil.formula.CurveForm;
import dev.trefoil.formula.Packing;
import dev.trefoil.formula.PointOperation;
import dev.trefoil.formula.Projection;
import dev.trefoil.internal.formulas.Formula;
import dev.trefoil.internal.formulas.Formulas;
import java.util.List;

/**
 * The formulas for one form of curve in one projection, with the inputs and outputs of {@link
 * Formulas#parse}. An addition must give Z = 0, or divide by 0, when both points have the same x.
 *
 * @param mixedAddition for a second point with Z = 1
 * @param negation from X1, Y1 and Z1 to Y3
 */
public record GroupLaw(
    Projection projection,
    Formula doubling,
    Formula addition,
    Formula mixedAddition,
    Formula negation) {
  private static final Formula REFLECTION = negation("Y3 = -Y1");

  /** Returns the core's own formulas for a curve over a prime field. */
  public static GroupLaw of(CurveForm form, Projection projection, Packing packing) {
    Formula doubling =
        Formulas.schedule(form, projection, PointOperation.DOUBLING, packing).formula();
    Formula addition =
        Formulas.schedule(form, projection, PointOperation.ADDITION, packing).formula();
    return new GroupLaw(projection, doubling, addition, addition, REFLECTION);
  }

  /** Reads a formula for negation. */
  public static Formula negation(String text) {
    return Formula.parse("negation", List.of("X1", "Y1", "Z1"), List.of("Y3"), text);
  }
}
