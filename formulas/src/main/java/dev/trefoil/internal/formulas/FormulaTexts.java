package dev.trefoil.internal.formulas;

import dev.trefoil.formula.CurveForm;
import dev.trefoil.formula.Packing;
import dev.trefoil.formula.Projection;

/**
 * The formulas that the {@code BigInteger} engines run.
 *
 * <p>Doubling follows Alkhatib and Aldalbahy, "A Low-Cost and High-Performance Cryptosystem Using
 * Tripling-Oriented Elliptic Curve", with one correction. On a curve with the term c·x², the third
 * point on a line of slope m has x₃ = m² − c − x₁ − x₂. The paper leaves out c, which is 3a in the
 * 3DIK form and 0 in the short Weierstrass form. One text serves both forms: {@code c} is defined
 * before it, and {@code %s} stands for the rest of the tangent's numerator.
 */
final class FormulaTexts {
  private FormulaTexts() {}

  static final String AFFINE_DOUBLING =
      """
      w = 3*X1^2 + %s
      m = w/(2*Y1)
      X3 = m^2 - c - 2*X1
      Y3 = m*(X1 - X3) - Y1
      """;

  /**
   * Written in the paper's order, so that its levels are runs of 4, 4, 3 and 3 products. The sum g
   * is 4B − h written out. It so shares level 6 with h, and M12 is at level 7, as in the paper.
   */
  static final String HOMOGENEOUS_DOUBLING =
      """
      XX = X1^2
      YY = Y1^2
      ZZ = Z1^2
      XZ = X1*Z1
      YZ = Y1*Z1
      w = 3*XX + %s
      B = YY*XZ
      Y4 = YY^2
      ww = w^2
      Y4ZZ = ZZ*Y4
      YZ2 = YZ^2
      h = ww - 8*B - 4*c*YZ2
      g = 12*B - ww + 4*c*YZ2
      X3 = 2*YZ*h
      Y3 = w*g - 8*Y4ZZ
      Z3 = 8*YZ2*YZ
      """;

  static final String THREE_LEVEL_DOUBLING =
      """
      w = 3*X1^2 + %s
      YZ = Y1*Z1
      XY = X1*Y1
      YZ2 = YZ^2
      B = XY*YZ
      YYZ = Y1*YZ
      h = w^2 - 8*B - 4*c*YZ2
      X3 = 2*YZ*h
      Y3 = w*(4*B - h) - 8*YYZ^2
      Z3 = 8*YZ2*YZ
      """;

  static final String LOPEZ_DAHAB_DOUBLING =
      """
      w = 3*X1^2 + %s
      YY = Y1^2
      YZ = Y1*Z1
      B = X1*YY
      Z3 = 4*YY*Z1
      X3 = Z1*w^2 - 8*B - c*Z3
      Y3 = 2*YZ*w*(4*B - X3) - 16*YY^2*Y1
      """;

  static final String JACOBIAN_DOUBLING =
      """
      ZZ = Z1^2
      YY = Y1^2
      YZ = Y1*Z1
      w = 3*X1^2 + %s
      B = X1*YY
      X3 = w^2 - 8*B - 4*c*YZ^2
      Y3 = w*(4*B - X3) - 8*YY^2
      Z3 = 2*YZ
      """;

  static final String AFFINE_ADDITION =
      """
      m = (Y2 - Y1)/(X2 - X1)
      X3 = m^2 - c - X1 - X2
      Y3 = m*(X1 - X3) - Y1
      """;

  /**
   * Written as runs of 5, 4, 4 and 3 products, the shape of the paper's addition. The paper does
   * not print that formula, so the products within the levels are our choice.
   */
  static final String HOMOGENEOUS_ADDITION =
      """
      S1 = Y1*Z2
      S2 = Y2*Z1
      U1 = X1*Z2
      U2 = X2*Z1
      W = Z1*Z2
      R = S2 - S1
      H = U2 - U1
      RR = R^2
      HH = H^2
      HW = H*W
      HS = H*S1
      C = RR*W - HH*(U1 + U2 + c*W)
      V = HH*U1
      Z3 = HH*HW
      X3 = H*C
      Y3 = R*(V - C) - HH*HS
      """;

  static final String LOPEZ_DAHAB_ADDITION =
      """
      U1 = X1*Z2
      U2 = X2*Z1
      S1 = Y1*Z2^2
      R = Y2*Z1^2 - S1
      H = U2 - U1
      D = Z1*Z2*H
      Z3 = D^2
      HD = H*D
      X3 = R^2 - HD*(U1 + U2) - c*Z3
      Y3 = R*D*(U1*HD - X3) - S1*HD^2
      """;

  static final String JACOBIAN_ADDITION =
      """
      ZZ1 = Z1^2
      ZZ2 = Z2^2
      U1 = X1*ZZ2
      U2 = X2*ZZ1
      S1 = Y1*Z2*ZZ2
      R = Y2*Z1*ZZ1 - S1
      H = U2 - U1
      HH = H^2
      Z3 = Z1*Z2*H
      X3 = R^2 - HH*(U1 + U2) - c*Z3^2
      Y3 = R*(U1*HH - X3) - S1*H*HH
      """;

  /**
   * Tripling as an isogeny of degree 3 followed by its dual, after Doche, Icart and Kohel. The
   * first {@code %s} defines T and Zt for the projection. The image (Xt, Yt, Zt) and the result
   * (Xj, Yj, Zj) are Jacobian, and the second {@code %s} converts that result.
   */
  static final String TRIPLING =
      """
      %s
      YY = Y1^2
      TT = T^2
      Xt = YY + a*TT
      Yt = Y1*(YY - 3*a*TT)
      C = Zt^2
      E = C*((4*a - 9)*C - Xt)^2
      Xj = Yt^2 - 3*a*E
      Yj = Yt*(Xj + 12*a*E)
      Zj = 3*Xt*Zt
      %s
      """;

  static String doubling(CurveForm form, Projection projection, Packing packing) {
    boolean dik = form == CurveForm.DIK;
    String plane = dik ? "6*a*Z1*(X1 + Z1)" : "a*Z1^2";
    return switch (projection) {
      case AFFINE -> AFFINE_DOUBLING.replace("%s", dik ? "6*a*(X1 + 1)" : "a");
      case HOMOGENEOUS ->
          (dik && packing == Packing.THREE_LEVEL ? THREE_LEVEL_DOUBLING : HOMOGENEOUS_DOUBLING)
              .replace("%s", plane);
      case LOPEZ_DAHAB -> LOPEZ_DAHAB_DOUBLING.replace("%s", plane);
      case JACOBIAN -> JACOBIAN_DOUBLING.replace("%s", dik ? "6*a*ZZ*(X1 + ZZ)" : "a*ZZ^2");
    };
  }

  static String addition(Projection projection) {
    return switch (projection) {
      case AFFINE -> AFFINE_ADDITION;
      case HOMOGENEOUS -> HOMOGENEOUS_ADDITION;
      case LOPEZ_DAHAB -> LOPEZ_DAHAB_ADDITION;
      case JACOBIAN -> JACOBIAN_ADDITION;
    };
  }

  static String tripling(Projection projection) {
    return switch (projection) {
      case AFFINE ->
          TRIPLING.formatted("T = X1 + 3\nZt = X1", "I = 1/Zj\nX3 = Xj*I^2\nY3 = Yj*I*I^2");
      case HOMOGENEOUS ->
          TRIPLING.formatted("T = X1 + 3*Z1\nZt = X1", "X3 = Xj*Zj\nY3 = Yj\nZ3 = Zj^3");
      case LOPEZ_DAHAB ->
          TRIPLING.formatted("T = Z1*(X1 + 3*Z1)\nZt = X1*Z1", "X3 = Xj\nY3 = Yj*Zj\nZ3 = Zj^2");
      case JACOBIAN ->
          TRIPLING.formatted("T = Z1*(X1 + 3*Z1^2)\nZt = X1*Z1", "X3 = Xj\nY3 = Yj\nZ3 = Zj");
    };
  }
}
