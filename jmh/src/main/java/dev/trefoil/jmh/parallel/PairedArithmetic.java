package dev.trefoil.jmh.parallel;

import dev.trefoil.curve.Point;
import dev.trefoil.curve.PointArithmetic;
import dev.trefoil.internal.threads.Crew;

/** The group law with an addition and a doubling side by side wherever a method allows it. */
record PairedArithmetic(PointArithmetic<Point> plain, Crew crew) implements PointArithmetic<Point> {
  @Override
  public SumAndDouble<Point> addAndDouble(Point left, Point right) {
    Point[] results = new Point[2];
    crew.run(2, i -> results[i] = i == 0 ? plain.add(left, right) : plain.twice(right));
    return new SumAndDouble<>(results[0], results[1]);
  }

  @Override
  public Point infinity() {
    return plain.infinity();
  }

  @Override
  public Point negate(Point point) {
    return plain.negate(point);
  }

  @Override
  public Point add(Point left, Point right) {
    return plain.add(left, right);
  }

  @Override
  public Point twice(Point point) {
    return plain.twice(point);
  }
}
