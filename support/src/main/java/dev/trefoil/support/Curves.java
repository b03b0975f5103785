package dev.trefoil.support;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.formula.CurveForm;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The one list of curves for study, in windows and commands alike: the toy curves, whose numbers
 * can be followed by hand, the named ones, and a notation for the user's own. Each has a base
 * point.
 */
public final class Curves {
  /** The curve of Padma and others, y² = x³ + 9x + 7 mod 2011, as a toy in Weierstrass form. */
  public static final String WEIERSTRASS_TOY = "toy2011";

  /** How a user's curve is written, for help texts and errors. */
  public static final String NOTATION = "dik:P,A[,GX,GY,N,H] or weierstrass:P,A,B[,GX,GY,N,H]";

  private static final List<String> TOYS = List.of("toy103", "toy199", "toy40351", WEIERSTRASS_TOY);
  private static final EllipticCurve PADMA =
      OwnCurves.read("weierstrass:2011,9,7,2010,1600,2027,1");
  private static final int DECIMAL_BITS = 64;

  private Curves() {}

  /** Returns the names in the list, toys first. */
  public static List<String> names() {
    return Stream.concat(TOYS.stream(), EllipticCurve.names().stream()).toList();
  }

  /**
   * Reads a name or alias, a curve in the {@link #NOTATION}, or the table that {@code trefoil lab
   * generate} prints. The parameters of a listed curve give that curve.
   *
   * @throws IllegalArgumentException with the reason, and the way out
   */
  public static EllipticCurve parse(String text) {
    if (OwnCurves.describesOne(text)) {
      return listed(OwnCurves.read(text));
    }
    if (text.strip().equalsIgnoreCase(WEIERSTRASS_TOY)) {
      return PADMA;
    }
    try {
      return EllipticCurve.named(text);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "There is no curve named '%s'. Choose one of: %s. Or write your own as %s."
              .formatted(text, String.join(", ", names()), NOTATION),
          e);
    }
  }

  /** Returns the listed curve that has these parameters, or else the curve itself. */
  public static EllipticCurve listed(EllipticCurve curve) {
    return name(curve).map(Curves::parse).orElse(curve);
  }

  /** Returns a curve's name in the list, unless it is a user's own. */
  public static Optional<String> name(EllipticCurve curve) {
    return names().contains(curve.name())
        ? Optional.of(curve.name())
        : names().stream().filter(name -> parse(name).equals(curve)).findFirst();
  }

  /** Returns the text that {@link #parse} reads as this curve: its name, or its parameters. */
  public static String text(EllipticCurve curve) {
    return name(curve)
        .orElseGet(
            () ->
                parameters(curve).stream()
                    .map(value -> (isSmall(curve) ? "" : "0x") + digits(curve, value))
                    .collect(
                        Collectors.joining(
                            ",", curve.form().name().toLowerCase(Locale.ROOT) + ":", "")));
  }

  /** Returns a short name for a list or a heading. Two curves of a user's may share it. */
  public static String label(EllipticCurve curve) {
    int bits = curve.p().bitLength();
    return name(curve)
        .orElse(bits <= OwnCurves.COUNTED_BITS ? "own mod " + curve.p() : "own " + bits + "-bit");
  }

  /** Returns a small curve's equation, base point and order, or a large one's form and size. */
  public static String describe(EllipticCurve curve) {
    boolean dik = curve.form() == CurveForm.DIK;
    if (!isSmall(curve)) {
      return "%s modulo a prime of %d bits."
          .formatted(dik ? "y² = x³ + 3a(x + 1)²" : "y² = x³ + ax + b", curve.p().bitLength());
    }
    return "y² = x³ + %s mod %s, with G = %s of order n = %s."
        .formatted(
            dik ? "3·" + curve.a() + "(x + 1)²" : curve.a() + "x + " + curve.b(),
            curve.p(),
            curve.basePoint(),
            curve.order());
  }

  /** Returns p, a, b if the form has one, G's x and y, n and h. */
  public static List<BigInteger> parameters(EllipticCurve curve) {
    return Stream.of(
            List.of(curve.p(), curve.a()),
            curve.form() == CurveForm.DIK ? List.<BigInteger>of() : List.of(curve.b()),
            List.of(curve.basePoint().x(), curve.basePoint().y(), curve.order(), curve.cofactor()))
        .flatMap(List::stream)
        .toList();
  }

  /** Tells whether a curve's numbers are short enough to be shown in decimal. */
  public static boolean isSmall(EllipticCurve curve) {
    return curve.p().bitLength() <= DECIMAL_BITS;
  }

  /** Writes a number in decimal on a {@link #isSmall small} curve, and else in hexadecimal. */
  public static String digits(EllipticCurve curve, BigInteger value) {
    return value.toString(isSmall(curve) ? 10 : 16);
  }
}
