package dev.trefoil.internal.generator;

import java.util.List;

/**
 * The tuned engine's formulas for four multipliers, on y² = x³ + ax + b. Points are homogeneous.
 * They are chosen to fill the lanes, and written so that their sums stay small.
 */
final class WeierstrassLinks {
  /**
   * The addition of Renes, Costello and Batina, "Complete addition formulas for prime order
   * elliptic curves". It is right for all points, and takes levels of 4, 4, 4 if a = 0 and b is
   * small.
   */
  private static final String ADDITION =
      """
      XX = X1*X2
      YY = Y1*Y2
      ZZ = Z1*Z2
      XY = (X1 + Y1)*(X2 + Y2) - XX - YY
      XZ = (X1 + Z1)*(X2 + Z2) - XX - ZZ
      YZ = (Y1 + Z1)*(Y2 + Z2) - YY - ZZ
      U = a*XZ + 3*b*ZZ
      V = a*XX + 3*b*XZ - a^2*ZZ
      W = 3*XX + a*ZZ
      X3 = XY*(YY - U) - YZ*V
      Y3 = W*V + (YY + U)*(YY - U)
      Z3 = YZ*(YY + U) + XY*W
      """;

  /** Their doubling for a = 0, which is complete too: 4, 4. */
  private static final String DOUBLING =
      """
      YY = Y1^2
      B = 3*b*Z1^2
      D = YY - 3*B
      X3 = 2*(X1*Y1)*D
      Y3 = D*(YY + B) + 8*YY*B
      Z3 = 8*YY*(Y1*Z1)
      """;

  /**
   * The ladder keeps three points on one line, P + Q + R = 0, on a common Z that it never computes:
   * X = (x − x_P)·Z², Y = 2y·Z³, and G = (XR − XQ)². It starts from Q = P and R = −2P.
   */
  private static final String LADDER_START =
      """
      M = 3*X^2 + a*Z^2
      YZ = Y*Z
      XQ = 0
      XR = M^2 - 12*(X*Y)*YZ
      YQ = 16*(Y*YZ)^2
      YR = YQ + 2*M*XR
      G = XR^2
      """;

  /**
   * One step gives S = Q − R and T = 2R, in levels of 4, 4, 4, after Hamburg, "Faster Montgomery
   * and double-add ladders for short Weierstrass curves". His eleven products leave a lane idle; a
   * twelfth keeps the sums smaller, so that limbs can be wider. N is twice the new line's slope,
   * times Z.
   */
  private static final String LADDER_STEP =
      """
      A = XQ*G
      B = XR*G
      L = YQ*YR
      H = YR^2
      J = B - L
      E = (A - L)*H
      D = B*J + E
      N = 2*B - L - H
      XS = L*H
      XT = XS + D
      K = H*J^2
      YS = H*D - K
      YT = (B + J)*D - K
      GG = D^2
      """;

  /**
   * Returns Q, given P again. The three x of a line add up to its slope squared, so E = 12·x_P·Z²,
   * and YP = 2y_P·Z³. Dividing by those two takes the place of Z, which fails only for x_P = 0.
   */
  private static final String LADDER_END =
      """
      E = N^2 - 4*XQ - 4*XR
      YP = YQ - N*XQ
      X3 = (X*YP)*(E + 12*XQ)
      Y3 = (Y*YQ)*E
      Z3 = (Z*YP)*E
      """;

  private WeierstrassLinks() {}

  /** Returns the links for windows of doublings and additions, on a curve with a = 0. */
  static List<Link> windows(Coefficients curve) {
    String[] any = {Link.START, "twicePoint", "addPoint"};
    return List.of(
        Link.parse("twicePoint", curve, "X1 Y1 Z1", "", "X3 Y3 Z3", DOUBLING)
            .following(any)
            .running(128),
        addition(curve).following(any).running(64));
  }

  /** Returns the links for the ladder, on any curve. */
  static List<Link> ladder(Coefficients curve) {
    return List.of(
        addition(curve).following(Link.START, "addPoint").running(3),
        Link.parse("ladderStart", curve, "X Y Z", "", "XQ XR YQ YR G", LADDER_START),
        Link.parse("ladderStep", curve, "XQ XR YQ YR G", "", "XS XT YS YT GG N", LADDER_STEP)
            .following("ladderStart", "ladderStep")
            .swapping("XR XQ YR YQ G")
            .running(256),
        Link.parse("ladderEnd", curve, "XQ XR YQ YR G N", "X Y Z", "X3 Y3 Z3", LADDER_END)
            .following("ladderStep")
            .swapping("XR XQ YR YQ G N"));
  }

  private static Link addition(Coefficients curve) {
    return Link.parse("addPoint", curve, "X1 Y1 Z1", "X2 Y2 Z2", "X3 Y3 Z3", ADDITION);
  }
}
