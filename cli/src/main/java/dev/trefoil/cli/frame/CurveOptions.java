package dev.trefoil.cli.frame;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.formula.CurveForm;
import dev.trefoil.support.Bounds;
import dev.trefoil.support.Curves;
import dev.trefoil.support.OwnCurves;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A named curve or one of the user's own, and a point on it. */
public final class CurveOptions {
  @Option(
      names = "--curve",
      paramLabel = "NAME",
      description =
          "A named curve, such as dik256k1, P-256 or toy103, or your own: " + Curves.NOTATION + ".")
  private @Nullable String name;

  @Option(
      names = "--dik",
      paramLabel = "P,A",
      description = "The curve y^2 = x^3 + 3A(x+1)^2 mod P.")
  private @Nullable String dik;

  @Option(
      names = "--weierstrass",
      paramLabel = "P,A,B",
      description = "The curve y^2 = x^3 + Ax + B mod P.")
  private @Nullable String weierstrass;

  @Option(
      names = "--point",
      paramLabel = "X,Y",
      description = "The base point G. Default: a named curve's own.")
  private @Nullable String point;

  /** Refuses all but one way to give the curve, where a command has another of its own. */
  public void requireOneOr(String ownOption, boolean ownIsGiven) {
    if (given() != (ownIsGiven ? 0 : 1)) {
      throw CommandFailure.usage(
          "give one curve: --curve NAME, --dik P,A, --weierstrass P,A,B or " + ownOption);
    }
  }

  private long given() {
    return Stream.of(name, dik, weierstrass).filter(Objects::nonNull).count();
  }

  /** Returns the curve. */
  public EllipticCurve curve() {
    return curve(Integer.MAX_VALUE);
  }

  /** Returns the curve, refusing a P of the user's own that has more bits than the limit. */
  public EllipticCurve curve(int mostBits) {
    if (given() != 1) {
      throw CommandFailure.usage("give one curve: --curve NAME, --dik P,A or --weierstrass P,A,B");
    }
    if (name != null) {
      EllipticCurve curve = Curves.parse(name);
      if (Curves.name(curve).isEmpty()) {
        Bounds.bits("P", curve.p(), mostBits);
      }
      return curve;
    }
    List<BigInteger> numbers =
        dik != null
            ? WholeNumber.list(dik, "P,A")
            : WholeNumber.list(Objects.requireNonNull(weierstrass), "P,A,B");
    BigInteger p = Bounds.bits("P", numbers.get(0), mostBits);
    return dik != null
        ? EllipticCurve.dik(p, numbers.get(1))
        : EllipticCurve.weierstrass(p, numbers.get(1), numbers.get(2));
  }

  /** Tells whether any of these options is given. */
  public boolean isGiven() {
    return given() > 0 || point != null;
  }

  /** Returns the curve with a base point, which is {@code --point} if that is given. */
  public EllipticCurve withBasePoint() {
    EllipticCurve curve = curve();
    if (curve.hasOrder() && point == null) {
      return curve;
    }
    List<BigInteger> numbers = new ArrayList<>(List.of(curve.p(), curve.a()));
    if (curve.form() == CurveForm.WEIERSTRASS) {
      numbers.add(curve.b());
    }
    coordinates().ifPresent(numbers::addAll);
    if (curve.hasOrder()) {
      numbers.addAll(List.of(curve.order(), curve.cofactor()));
    }
    return Curves.listed(OwnCurves.of(curve.form(), numbers));
  }

  /** Returns the X and Y of {@code --point}, which may lie off the curve. */
  public Optional<List<BigInteger>> coordinates() {
    return Optional.ofNullable(point).map(text -> WholeNumber.list(text, "X,Y"));
  }

  /** Returns {@code --point}, or else a named curve's base point. */
  public Point base(EllipticCurve curve) {
    if (point != null) {
      return point(curve, "--point", point);
    }
    if (!curve.hasOrder()) {
      throw CommandFailure.usage("a curve of your own has no base point; give --point X,Y");
    }
    return curve.basePoint();
  }

  /** Reads an option's "X,Y" as a point of the curve. */
  public static Point point(EllipticCurve curve, String option, String text) {
    List<BigInteger> xy = WholeNumber.list(text, "X,Y");
    if (!curve.contains(xy.get(0), xy.get(1))) {
      throw CommandFailure.usage(
          option
              + " "
              + text
              + " is not on the curve; both numbers must be from 0 to P - 1 and fit its equation");
    }
    return curve.point(xy.get(0), xy.get(1));
  }
}
