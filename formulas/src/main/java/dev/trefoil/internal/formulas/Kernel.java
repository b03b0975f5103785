package dev.trefoil.internal.formulas;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;

/**
 * The tuned engine's formulas, on the short Weierstrass model. The generator compiles each to a
 * method whose arguments are the formula's inputs, and whose results overwrite some of them. So a
 * result must be written after the last use of the input that it replaces.
 *
 * <p>Where it can be, each product is independent of the one before it, so that the processor
 * overlaps them. {@code A} is the curve's coefficient a as a field element.
 */
public enum Kernel {
  /** The sum of two field elements. */
  ADD("add", "R U V", "W>R", "W = U + V"),

  /** The difference of two field elements. */
  SUBTRACT("subtract", "R U V", "W>R", "W = U - V"),

  /** Jacobian doubling: 3M + 4S if a = 0, 4M + 4S if a = −3, otherwise 4M + 6S. Z3 = 2·Y1·Z1. */
  TWICE(
      "twice",
      "X1 Y1 Z1 A",
      "X3>X1 Y3>Y1 Z3>Z1",
      """
      %s
      S = X1*YY
      MM = M^2
      YYYY = YY^2
      T = 12*S - f^2*MM
      X3 = f^2*MM - 8*S
      MT = M*T
      Z3 = 2*YZ
      Y3 = f*MT - 8*YYYY
      """),

  /**
   * Jacobian plus affine, 8M + 3S. Z3 is 0 when Z1 is, or when the points share their x. In the
   * second case X3 is 0 too exactly if they are equal.
   */
  ADD_AFFINE(
      "addAffine",
      "X1 Y1 Z1 X2 Y2",
      "X3>X1 Y3>Y1 Z3>Z1",
      """
      ZZ = Z1^2
      YZ = Y2*Z1
      U = X2*ZZ
      S = YZ*ZZ
      H = U - X1
      R = S - Y1
      HH = H^2
      RR = R^2
      HHH = H*HH
      V = X1*HH
      T = Y1*HHH
      X3 = RR - HHH - 2*V
      RV = R*(V - X3)
      Z3 = Z1*H
      Y3 = RV - T
      """),

  /**
   * The same in 8M + 2S for a long run of additions, on a point that keeps Z² and Z³ instead of Z.
   */
  ADD_IN_RUN(
      "addInRun",
      "X1 Y1 ZZ ZZZ X2 Y2",
      "X3>X1 Y3>Y1 ZZ3>ZZ ZZZ3>ZZZ",
      """
      U = X2*ZZ
      S = Y2*ZZZ
      H = U - X1
      R = S - Y1
      HH = H^2
      RR = R^2
      HHH = H*HH
      V = X1*HH
      T = Y1*HHH
      ZZ3 = ZZ*HH
      X3 = RR - HHH - 2*V
      RV = R*(V - X3)
      ZZZ3 = ZZZ*HHH
      Y3 = RV - T
      """),

  /**
   * Meloni's addition of Jacobian points that share their Z, 4M + 2S. The sum replaces the first
   * point, the second is rescaled to the sum's Z, and F receives the factor by which Z grew.
   */
  ADD_SAME_Z(
      "addSameZ",
      "X1 Y1 X2 Y2 F",
      "X3>X1 Y3>Y1 X4>X2 Y4>Y2 H>F",
      """
      H = X1 - X2
      R = Y1 - Y2
      HH = H^2
      RR = R^2
      W = X1*HH
      X4 = X2*HH
      Y4 = Y2*(W - X4)
      X3 = RR - W - X4
      Y3 = R*(X4 - X3) - Y4
      """),

  /** The affine law's addition, 2M + 1S, given I = 1/(X2 − X1). Batches share the inversion. */
  CHORD(
      "chord",
      "X1 Y1 X2 Y2 I",
      "X3>X1 Y3>Y1",
      """
      M = (Y2 - Y1)*I
      MM = M^2
      Y3 = M*(2*X1 + X2 - MM) - Y1
      X3 = MM - X1 - X2
      """),

  /** The affine law's doubling, 2M + 2S, given I = 1/(2·Y1). */
  TANGENT(
      "tangent",
      "X1 Y1 I A",
      "X3>X1 Y3>Y1",
      """
      M = (%s)*I
      MM = M^2
      Y3 = f*M*(3*X1 - f^2*MM) - Y1
      X3 = f^2*MM - 2*X1
      """);

  /** The values of a that have a cheaper doubling. */
  public enum Shape {
    /** a = 0. */
    ZERO("M = X1^2\nYY = Y1^2\nYZ = Y1*Z1"),
    /** a = −3. */
    MINUS_THREE("ZZ = Z1^2\nYY = Y1^2\nM = (X1 - ZZ)*(X1 + ZZ)\nYZ = Y1*Z1"),
    /** Any a. */
    GENERAL("YY = Y1^2\nM = 3*X1^2 + A*Z1^4\nYZ = Y1*Z1");

    private final String doublingStart;

    Shape(String doublingStart) {
      this.doublingStart = doublingStart;
    }

    /** Returns the shape of a curve whose a is from 0 to p − 1. */
    public static Shape of(BigInteger a, BigInteger p) {
      return a.signum() == 0
          ? ZERO
          : p.subtract(a).equals(BigInteger.valueOf(3)) ? MINUS_THREE : GENERAL;
    }
  }

  private final String method;
  private final String inputs;
  private final String outputs;
  private final String text;

  Kernel(String method, String inputs, String outputs, String text) {
    this.method = method;
    this.inputs = inputs;
    this.outputs = outputs;
    this.text = text;
  }

  /** Returns the name of the method that runs this kernel. */
  public String method() {
    return method;
  }

  /** Returns the formula for curves of one shape. The tangent's numerator is f·M. */
  public Formula formula(Shape shape) {
    boolean cheap = shape == Shape.ZERO || (shape == Shape.MINUS_THREE && this == TWICE);
    String opening =
        this == TWICE ? shape.doublingStart : shape == Shape.ZERO ? "X1^2" : "3*X1^2 + A";
    String lines = (cheap ? "f = 3\n" : "f = 1\n") + text.replace("%s", opening);
    return Formula.parse(method, words(inputs), column(0), lines);
  }

  /** Returns, for each output, the index of the input that it overwrites. */
  public List<Integer> destinations() {
    return column(1).stream().map(words(inputs)::indexOf).toList();
  }

  private List<String> column(int index) {
    return words(outputs).stream().map(pair -> pair.split(">", -1)[index]).toList();
  }

  private static List<String> words(String text) {
    return Arrays.asList(text.split(" ", -1));
  }
}
