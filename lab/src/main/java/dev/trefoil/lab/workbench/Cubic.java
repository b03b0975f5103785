package dev.trefoil.lab.workbench;

import dev.trefoil.formula.CurveForm;
import dev.trefoil.support.TypedNumbers;

/** A curve's equation with whole coefficients, which can be read over any field. */
public record Cubic(CurveForm form, int a, int b) {
  /** The bound on coefficients, beyond which the real curve is too thin to see. */
  public static final int MAX_COEFFICIENT = 1000;

  /** Reads typed coefficients. The 3DIK form has no b and ignores that text. */
  public static Cubic typed(CurveForm form, String a, String b) {
    return new Cubic(
        form,
        TypedNumbers.integer("The coefficient a", a, -MAX_COEFFICIENT, MAX_COEFFICIENT),
        form == CurveForm.DIK
            ? 0
            : TypedNumbers.integer("The coefficient b", b, -MAX_COEFFICIENT, MAX_COEFFICIENT));
  }

  /** Returns the coefficient of x² in the cubic. */
  int quadratic() {
    return form == CurveForm.DIK ? 3 * a : 0;
  }

  /** Returns the coefficient of x in the cubic. */
  int linear() {
    return form == CurveForm.DIK ? 6 * a : a;
  }

  /** Returns y² for a real x. */
  double cubic(double x) {
    return ((x + quadratic()) * x + linear()) * x + (form == CurveForm.DIK ? 3 * a : b);
  }

  boolean isSingularOverTheReals() {
    return form == CurveForm.DIK ? a == 0 : 4L * a * a * a + 27L * b * b == 0;
  }

  @Override
  public String toString() {
    return "y² = x³"
        + (form == CurveForm.DIK ? term(3 * a, "(x + 1)²") : term(a, "x") + term(b, ""));
  }

  private static String term(int factor, String rest) {
    String size = Math.abs(factor) == 1 && !rest.isEmpty() ? "" : String.valueOf(Math.abs(factor));
    return factor == 0 ? "" : (factor < 0 ? " − " : " + ") + size + rest;
  }
}
