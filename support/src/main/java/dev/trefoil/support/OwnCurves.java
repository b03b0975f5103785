package dev.trefoil.support;

import static java.math.BigInteger.ONE;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.formula.CurveForm;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a user's own curve, and finds the base point and the order of a small one. */
public final class OwnCurves {
  /** Up to this size of p, the points are counted one by one. */
  static final int COUNTED_BITS = 20;

  private static final int MAX_LENGTH = 10_000;
  private static final Pattern LINE =
      Pattern.compile("(?is)[\\s\uFEFF]*+(dik|weierstrass)\\s*+:(.*)");
  private static final Pattern ROW =
      Pattern.compile("(?im)^[\\h|\uFEFF]*+(p|a|b|gx|gy|n|h)[\\h|=:,]++([-−]?\\d[^|\\v]*+)");

  private OwnCurves() {}

  static boolean describesOne(String text) {
    return text.length() > MAX_LENGTH || LINE.matcher(text).matches() || ROW.matcher(text).find();
  }

  static EllipticCurve read(String text) {
    if (text.length() > MAX_LENGTH) {
      throw new IllegalArgumentException("A curve's text may have at most 10,000 characters.");
    }
    Matcher line = LINE.matcher(text);
    if (!line.matches()) {
      return fromTable(text);
    }
    return of(
        CurveForm.valueOf(line.group(1).toUpperCase(Locale.ROOT)),
        Stream.of(line.group(2).replaceAll("[()]", "").split(",", -1))
            .map(number -> TypedNumbers.integer("Each parameter of a curve", number))
            .toList());
  }

  private static EllipticCurve fromTable(String text) {
    Map<String, BigInteger> values = new HashMap<>();
    for (Matcher row = ROW.matcher(text); row.find(); ) {
      String name = row.group(1).toLowerCase(Locale.ROOT);
      if (values.put(name, TypedNumbers.integer(row.group(1), row.group(2))) != null) {
        throw new IllegalArgumentException("The text gives " + name + " twice. Give one curve.");
      }
    }
    boolean dik = !values.containsKey("b");
    List<String> names =
        Stream.of("p", "a", "b", "gx", "gy", "n", "h")
            .filter(name -> !dik || !name.equals("b"))
            .limit(values.size())
            .toList();
    for (String name : names) {
      if (!values.containsKey(name)) {
        throw new IllegalArgumentException("The curve's table has no line for " + name + ".");
      }
    }
    return of(
        dik ? CurveForm.DIK : CurveForm.WEIERSTRASS, names.stream().map(values::get).toList());
  }

  /**
   * Checks and returns the curve of these {@link Curves#parameters}. On a small field, n and h may
   * be left out, and G too.
   *
   * @throws IllegalArgumentException with what is wrong with them
   */
  public static EllipticCurve of(CurveForm form, List<BigInteger> numbers) {
    int coefficients = form == CurveForm.DIK ? 2 : 3;
    if (!List.of(0, 2, 4).contains(numbers.size() - coefficients)) {
      throw new IllegalArgumentException("Write a curve as " + Curves.NOTATION + ".");
    }
    EllipticCurve curve =
        form == CurveForm.DIK
            ? EllipticCurve.dik(numbers.get(0), numbers.get(1))
            : EllipticCurve.weierstrass(numbers.get(0), numbers.get(1), numbers.get(2));
    List<BigInteger> g = numbers.subList(coefficients, numbers.size());
    if (g.size() == 4) {
      return curve.withBasePoint(g.get(0), g.get(1), g.get(2), g.get(3));
    }
    if (curve.p().bitLength() > COUNTED_BITS) {
      throw new IllegalArgumentException(
          "A curve of more than %d bits needs its base point, order and cofactor: %s. trefoil lab generate prints them."
              .formatted(COUNTED_BITS, Curves.NOTATION));
    }
    int count = count(curve);
    Point base = g.isEmpty() ? findBase(curve, count) : curve.point(g.get(0), g.get(1));
    BigInteger n = BigInteger.valueOf(order(base, count));
    if (!n.testBit(0) || !n.isProbablePrime(Long.SIZE)) {
      throw new IllegalArgumentException(
          "G has order %d, and keys need an odd prime order. Leave G out to have one found."
              .formatted(n));
    }
    return curve.withBasePoint(base.x(), base.y(), n, BigInteger.valueOf(count).divide(n));
  }

  private static int count(EllipticCurve curve) {
    int p = curve.p().intValue();
    long a = curve.weierstrass().a().longValue();
    long b = curve.weierstrass().b().longValue();
    byte[] roots = new byte[p];
    for (long y = 0; y < p; y++) {
      roots[(int) (y * y % p)]++;
    }
    return 1
        + IntStream.range(0, p).map(x -> roots[(int) ((((long) x * x + a) * x + b) % p)]).sum();
  }

  private static IntStream divisors(int count) {
    return IntStream.rangeClosed(1, count).filter(d -> count % d == 0);
  }

  private static int order(Point point, int count) {
    return divisors(count)
        .filter(d -> point.curve().multiply(point, BigInteger.valueOf(d)).isInfinity())
        .findFirst()
        .orElseThrow();
  }

  /** Returns a point of the largest prime order: a multiple of the first point that has one. */
  private static Point findBase(EllipticCurve curve, int count) {
    int n =
        divisors(count)
            .filter(d -> d > 2 && BigInteger.valueOf(d).isProbablePrime(Long.SIZE))
            .max()
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "The curve's number of points is %d, so none has the odd prime order that keys need. Choose another a."
                            .formatted(count)));
    for (BigInteger x = BigInteger.ZERO; ; x = x.add(ONE)) {
      Optional<Point> point = curve.pointWithX(x, false);
      int order = point.map(found -> order(found, count)).orElse(1);
      if (order % n == 0) {
        return curve.multiply(point.orElseThrow(), BigInteger.valueOf(order / n));
      }
    }
  }
}
