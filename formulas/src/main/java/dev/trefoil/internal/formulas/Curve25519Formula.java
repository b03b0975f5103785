package dev.trefoil.internal.formulas;

import java.util.List;

/**
 * The formulas for Edwards and Montgomery curves. The Edwards ones are those of Hisil, Wong, Carter
 * and Dawson, "Twisted Edwards curves revisited", for a = −1. They keep T = XY/Z, are right for all
 * points, and fill four multipliers in two levels.
 */
public enum Curve25519Formula {
  /** Doubling, in 4S + 4M. */
  DOUBLING(
      "Edwards doubling",
      "X1 Y1 Z1 T1",
      "X3 Y3 Z3 T3",
      """
      XX = X1^2
      YY = Y1^2
      ZZ = Z1^2
      H = XX + YY
      E = H - (X1 + Y1)^2
      G = XX - YY
      F = 2*ZZ + G
      X3 = E*F
      Y3 = G*H
      Z3 = F*G
      T3 = E*H
      """),

  /** Addition, in 8M. The second point comes from a table, which holds D2 = 2d·T2. */
  ADDITION(
      "Edwards addition",
      "X1 Y1 Z1 T1 X2 Y2 Z2 D2",
      "X3 Y3 Z3 T3",
      """
      A = (Y1 - X1)*(Y2 - X2)
      B = (Y1 + X1)*(Y2 + X2)
      C = T1*D2
      ZZ = Z1*Z2
      E = B - A
      F = 2*ZZ - C
      G = 2*ZZ + C
      H = B + A
      X3 = E*F
      Y3 = G*H
      Z3 = F*G
      T3 = E*H
      """),

  /**
   * One step of Montgomery's ladder, as in RFC 7748: the first point is doubled, and the second
   * becomes their sum. U is the u of their difference, and {@code a} stands for (A − 2)/4.
   */
  LADDER_STEP(
      "Montgomery ladder step",
      "X2 Z2 X3 Z3 U",
      "X4 Z4 X5 Z5",
      """
      A = X2 + Z2
      B = X2 - Z2
      AA = A^2
      BB = B^2
      DA = (X3 - Z3)*A
      CB = (X3 + Z3)*B
      E = AA - BB
      W = (DA - CB)^2
      X5 = (DA + CB)^2
      X4 = AA*BB
      Z4 = E*(AA + a*E)
      Z5 = U*W
      """);

  private final String title;
  private final String inputs;
  private final String outputs;
  private final String text;

  Curve25519Formula(String title, String inputs, String outputs, String text) {
    this.title = title;
    this.inputs = inputs;
    this.outputs = outputs;
    this.text = text;
  }

  /**
   * Returns the ladder step with four squares in its middle: in lanes, {@code a} costs a product.
   */
  public static String ladderInLanes() {
    return LADDER_STEP
        .text
        .replace("X4 = AA*BB", "EE = E^2\nX4 = (AA + BB)^2 - EE")
        .replace("E*(AA + a*E)", "4*(E*AA + a*EE)");
  }

  /** Returns the formula as it is written. */
  public String text() {
    return text;
  }

  /** Returns the formula. */
  public Formula formula() {
    return Formula.parse(
        title, List.of(inputs.split(" ", -1)), List.of(outputs.split(" ", -1)), text);
  }
}
