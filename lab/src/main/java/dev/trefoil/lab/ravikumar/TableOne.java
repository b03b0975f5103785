package dev.trefoil.lab.ravikumar;

import static java.math.BigInteger.ONE;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.lab.arithmetic.PointList;
import dev.trefoil.lab.attacks.Factor;
import dev.trefoil.lab.attacks.Factoriser;
import dev.trefoil.support.Bounds;
import dev.trefoil.support.Meter;
import dev.trefoil.support.figures.Table;
import java.math.BigInteger;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The paper's Table 1, the points of y² = x³ + x + 1 modulo 23, and the same for other curves. */
public final class TableOne {
  /** The paper's curve. */
  public static final EllipticCurve CURVE =
      EllipticCurve.weierstrass(BigInteger.valueOf(23), ONE, ONE);

  /** The largest field whose points are listed. */
  public static final int MAX_BITS = 14;

  private static final List<String> PRINTED =
      List.of(
          """
          0,1 6,4 12,19 0,22 6,19 13,7 1,7 7,11 13,16 1,16 7,12 17,3 3,10 9,7 17,20 3,13 9,16 18,3
          4,0 11,3 18,20 5,4 11,20 19,5 5,19 12,4 19,18
          """
              .split("\\s+"));

  private TableOne() {}

  /** Tells whether the paper's table has every finite point of its curve, and nothing else. */
  public static boolean isRight() {
    return PointList.finite(CURVE)
        .map(point -> point.x() + "," + point.y())
        .collect(Collectors.toSet())
        .equals(Set.copyOf(PRINTED));
  }

  /** Returns a curve's finite points with their orders. */
  public static Table of(EllipticCurve curve, Meter progress) {
    Bounds.bits("p", curve.p(), MAX_BITS);
    List<Point> points = PointList.finite(curve).toList();
    List<Factor> count =
        new Factoriser(1, 0, progress).factor(BigInteger.valueOf(points.size() + 1L), 10);
    Table table = new Table(0, "x", "y", "Order");
    for (Point point : points) {
      progress.report("finding orders", table.rows().size(), points.size());
      table.row(point.x(), point.y(), Factor.product(Factor.orderOf(point, count)));
    }
    return table;
  }
}
