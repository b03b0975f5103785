package dev.trefoil.lab.workbench.formulas;

import dev.trefoil.formula.CurveForm;
import dev.trefoil.formula.PointOperation;
import dev.trefoil.formula.Projection;
import java.util.List;

/** A formula to start from. */
public record ExampleFormula(String title, Purpose purpose, String text) {
  /** The equations are numbered as in Alkhatib and Aldalbahy's paper, and kept as printed. */
  public static final List<ExampleFormula> ALL =
      List.of(
          doubling(
              "The paper's equations 1 to 3",
              Projection.HOMOGENEOUS,
              """
              # Alkhatib and Aldalbahy's doubling,
              # as printed. It lacks the -3a in x3.
              w = 3*X1^2 + 6*a*Z1*(X1 + Z1)
              B = X1*Y1^2*Z1
              X3 = 2*Y1*Z1*(w^2 - 8*B)
              Y3 = w*(12*B - w^2) - 8*Y1^4*Z1^2
              Z3 = 8*Y1^3*Z1^3
              """),
          doubling(
              "Equations 1 to 3, corrected",
              Projection.HOMOGENEOUS,
              """
              # The last term of h is the correction.
              w = 3*X1^2 + 6*a*Z1*(X1 + Z1)
              YZ = Y1*Z1
              B = X1*Y1*YZ
              h = w^2 - 8*B - 12*a*YZ^2
              X3 = 2*YZ*h
              Y3 = w*(4*B - h) - 8*(Y1*YZ)^2
              Z3 = 8*YZ^3
              """),
          doubling(
              "The paper's equations 4 to 6",
              Projection.LOPEZ_DAHAB,
              """
              # As printed. It lacks the -3a in x3.
              w = 3*X1^2 + 6*a*Z1*(X1 + Z1)
              B = X1*Y1^2
              X3 = Z1*w^2 - 8*B
              Y3 = 2*Y1*Z1*w*(12*B - Z1*w^2) - 16*Y1^5
              Z3 = 4*Y1^2*Z1
              """),
          doubling(
              "The paper's equations 7 to 9",
              Projection.JACOBIAN,
              """
              # As printed. It lacks the -3a in x3.
              w = 3*X1^2 + 6*a*Z1^2*(X1 + Z1^2)
              B = X1*Y1^2
              X3 = w^2 - 8*B
              Y3 = w*(12*B - w^2) - 8*Y1^4
              Z3 = 2*Y1*Z1
              """),
          doubling(
              "A mistake that a = 2 hides",
              Projection.AFFINE,
              """
              # The numerator lacks 6a - 3a^2,
              # which is 0 on the named 3DIK curves.
              m = 3*(X1 + a)^2/(2*Y1)
              X3 = m^2 - 3*a - 2*X1
              Y3 = m*(X1 - X3) - Y1
              """),
          new ExampleFormula(
              "The affine law for addition",
              new Purpose(CurveForm.DIK, Projection.AFFINE, PointOperation.ADDITION),
              """
              m = (Y2 - Y1)/(X2 - X1)
              X3 = m^2 - 3*a - X1 - X2
              Y3 = m*(X1 - X3) - Y1
              """),
          new ExampleFormula(
              "Weierstrass doubling, Jacobian",
              new Purpose(CurveForm.WEIERSTRASS, Projection.JACOBIAN, PointOperation.DOUBLING),
              """
              M = 3*X1^2 + a*Z1^4
              S = 4*X1*Y1^2
              X3 = M^2 - 2*S
              Y3 = M*(S - X3) - 8*Y1^4
              Z3 = 2*Y1*Z1
              """));

  private static ExampleFormula doubling(String title, Projection projection, String text) {
    return new ExampleFormula(
        title, new Purpose(CurveForm.DIK, projection, PointOperation.DOUBLING), text);
  }

  @Override
  public String toString() {
    return title;
  }
}
