package dev.trefoil.lab.workbench;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.formula.CurveForm;
import dev.trefoil.support.TypedNumbers;
import java.math.BigInteger;
import java.util.function.UnaryOperator;

/** A curve's equation with whole coefficients, which can be read over any field. */
public record Cubic(CurveForm form, BigInteger a, BigInteger b) {
  /** The bound on coefficients, beyond which the real curve is too thin to see. */
  static final int MAX_REAL = 1000;

  /** Takes small coefficients. */
  public Cubic(CurveForm form, long a, long b) {
    this(form, BigInteger.valueOf(a), BigInteger.valueOf(b));
  }

  /** Reads typed coefficients. The 3DIK form has no b and ignores that text. */
  public static Cubic typed(CurveForm form, String a, String b) {
    return new Cubic(
        form,
        TypedNumbers.integer("The coefficient a", a),
        form == CurveForm.DIK ? ZERO : TypedNumbers.integer("The coefficient b", b));
  }

  /** Returns a curve's equation. A long coefficient just under p becomes a short negative one. */
  public static Cubic of(EllipticCurve curve) {
    UnaryOperator<BigInteger> brief =
        value ->
            isReal(value) || !isReal(value.subtract(curve.p())) ? value : value.subtract(curve.p());
    return new Cubic(curve.form(), brief.apply(curve.a()), brief.apply(curve.b()));
  }

  private static boolean isReal(BigInteger coefficient) {
    return Math.abs(coefficient.doubleValue()) <= MAX_REAL;
  }

  boolean canBeDrawnOverTheReals() {
    return isReal(a) && isReal(b);
  }

  /** Returns the coefficient of x² in the cubic. */
  double quadratic() {
    return form == CurveForm.DIK ? 3 * a.doubleValue() : 0;
  }

  /** Returns the coefficient of x in the cubic. */
  double linear() {
    return (form == CurveForm.DIK ? 6 : 1) * a.doubleValue();
  }

  /** Returns y² for a real x. */
  double cubic(double x) {
    double constant = form == CurveForm.DIK ? quadratic() : b.doubleValue();
    return ((x + quadratic()) * x + linear()) * x + constant;
  }

  /** Returns the cubic's derivative at a whole x. */
  BigInteger derivative(BigInteger x) {
    return times(3, x.pow(2)).add(form == CurveForm.DIK ? times(6, a).multiply(x.add(ONE)) : a);
  }

  boolean isSingularOverTheReals() {
    return (form == CurveForm.DIK ? a : times(4, a.pow(3)).add(times(27, b.pow(2)))).signum() == 0;
  }

  private static BigInteger times(int factor, BigInteger value) {
    return value.multiply(BigInteger.valueOf(factor));
  }

  @Override
  public String toString() {
    return "y² = x³"
        + (form == CurveForm.DIK ? term(times(3, a), "(x + 1)²") : term(a, "x") + term(b, ""));
  }

  private static String term(BigInteger factor, String rest) {
    String size =
        factor.abs().equals(ONE) && !rest.isEmpty() ? "" : Abbreviations.number(factor.abs());
    return factor.signum() == 0 ? "" : (factor.signum() < 0 ? " − " : " + ") + size + rest;
  }
}
