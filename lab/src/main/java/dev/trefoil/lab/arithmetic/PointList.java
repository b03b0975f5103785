package dev.trefoil.lab.arithmetic;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import java.util.Comparator;
import java.util.stream.Stream;

/** Lists the points of a small curve. */
public final class PointList {
  private PointList() {}

  /** Returns the finite points, lazily, by x and then by y. */
  public static Stream<Point> finite(EllipticCurve curve) {
    return withEvenY(curve)
        .flatMap(p -> Stream.of(p, p.negate()).distinct().sorted(Comparator.comparing(Point::y)));
  }

  /** Returns the finite points, lazily, by x and with the even y first. */
  public static Stream<Point> evenFirst(EllipticCurve curve) {
    return withEvenY(curve).flatMap(p -> Stream.of(p, p.negate()).distinct());
  }

  /** Returns one point for each x that has any, lazily, from x = 0. */
  public static Stream<Point> withEvenY(EllipticCurve curve) {
    return Stream.iterate(ZERO, x -> x.compareTo(curve.p()) < 0, x -> x.add(ONE))
        .flatMap(x -> curve.pointWithX(x, false).stream());
  }
}
