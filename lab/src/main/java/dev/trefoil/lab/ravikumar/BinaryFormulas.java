package dev.trefoil.lab.ravikumar;

import dev.trefoil.formula.PointOperation;
import dev.trefoil.formula.Projection;
import dev.trefoil.internal.formulas.Formulas;
import dev.trefoil.lab.arithmetic.GroupLaw;

/** The group law of y² + xy = x³ + ax² + b, in the core's notation. Here + and − are the same. */
final class BinaryFormulas {
  private static final String AFFINE_DOUBLING =
      """
      m = X1 + Y1/X1
      X3 = m^2 + m + a
      Y3 = X1^2 + (m + 1)*X3
      """;

  private static final String AFFINE_ADDITION =
      """
      m = (Y1 + Y2)/(X1 + X2)
      X3 = m^2 + m + X1 + X2 + a
      Y3 = m*(X1 + X3) + X3 + Y1
      """;

  /** López and Dahab's: 4 products, one of them by b, and 5 squarings. */
  private static final String DOUBLING =
      """
      XX = X1^2
      ZZ = Z1^2
      B = b*ZZ^2
      Z3 = XX*ZZ
      X3 = XX^2 + B
      Y3 = B*Z3 + X3*(a*Z3 + Y1^2 + B)
      """;

  /** For Z2 = 1, by Al-Daoud, Mahmod, Rushdan and Kilicman: 8 products and 5 squarings. */
  private static final String MIXED_ADDITION =
      """
      A = Y1 + Y2*Z1^2
      B = X1 + X2*Z1
      C = B*Z1
      Z3 = C^2
      X3 = A^2 + C*(A + B^2 + a*C)
      Y3 = (X2*Z3 + X3)*(A*C + Z3) + (Y2 + X2)*Z3^2
      """;

  /** For any two points: 13 products and 4 squarings. */
  private static final String ADDITION =
      """
      A = X1*Z2
      B = X2*Z1
      C = A^2
      D = B^2
      F = C + D
      G = Y1*Z2^2
      H = Y2*Z1^2
      J = (G + H)*(A + B)
      Z3 = F*(Z1*Z2)
      X3 = A*(H + D) + B*(C + G)
      Y3 = (A*J + F*G)*F + (J + Z3)*X3
      """;

  private static final GroupLaw AFFINE =
      law(Projection.AFFINE, AFFINE_DOUBLING, AFFINE_ADDITION, AFFINE_ADDITION);
  private static final GroupLaw LOPEZ_DAHAB =
      law(Projection.LOPEZ_DAHAB, DOUBLING, ADDITION, MIXED_ADDITION);

  private BinaryFormulas() {}

  static GroupLaw in(Projection projection) {
    return switch (projection) {
      case AFFINE -> AFFINE;
      case LOPEZ_DAHAB -> LOPEZ_DAHAB;
      default ->
          throw new IllegalArgumentException(
              "a binary curve's projection is affine or lopez-dahab, not " + projection);
    };
  }

  private static GroupLaw law(Projection in, String doubling, String addition, String mixed) {
    return new GroupLaw(
        in,
        Formulas.parse("binary doubling", in, PointOperation.DOUBLING, doubling),
        Formulas.parse("binary addition", in, PointOperation.ADDITION, addition),
        Formulas.parse("binary mixed addition", in, PointOperation.ADDITION, mixed),
        GroupLaw.negation("Y3 = X1*Z1 + Y1"));
  }
}
