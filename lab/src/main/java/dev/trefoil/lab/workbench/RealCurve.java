package dev.trefoil.lab.workbench;

import dev.trefoil.support.figures.Xy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** An equation's solutions in real numbers, with the chord-and-tangent law in floating point. */
final class RealCurve {
  private static final int SAMPLES = 400;

  private final Cubic equation;
  private final List<Double> turns = new ArrayList<>();
  private final List<Double> roots = new ArrayList<>();

  RealCurve(Cubic equation) {
    if (!equation.canBeDrawnOverTheReals()) {
      throw new IllegalArgumentException(
          "Over the reals, only an a and b from −1,000 to 1,000 can be drawn.");
    }
    if (equation.isSingularOverTheReals()) {
      throw new IllegalArgumentException(
          "The curve is singular: its cubic has a repeated root. Choose another a.");
    }
    this.equation = equation;
    double c = equation.quadratic();
    double discriminant = c * c - 3.0 * equation.linear();
    if (discriminant > 0) {
      turns.add((-c - Math.sqrt(discriminant)) / 3);
      turns.add((-c + Math.sqrt(discriminant)) / 3);
    }
    // The cubic is monotonic between its turns, and Cauchy's bound holds all its roots.
    double bound = 1 + 6.0 * Cubic.MAX_REAL;
    double from = -bound;
    for (double to : Stream.concat(turns.stream(), Stream.of(bound)).toList()) {
      if ((equation.cubic(from) < 0) != (equation.cubic(to) < 0)) {
        roots.add(bisect(from, to));
      }
      from = to;
    }
  }

  private double bisect(double from, double to) {
    double low = from;
    double high = to;
    for (int i = 0; i < 64; i++) {
      double middle = (low + high) / 2;
      if ((equation.cubic(middle) < 0) == (equation.cubic(from) < 0)) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return Math.rint(high * 1e12) / 1e12 + 0.0;
  }

  /** Returns the x of the one or three points of order two, rising. */
  List<Double> roots() {
    return roots;
  }

  /** Returns an x beyond which the curve only rises. */
  double lastFeature() {
    return Stream.concat(roots.stream(), turns.stream()).reduce(0.0, Math::max);
  }

  /** Returns the upper y at x, or 0 where there is none. */
  double height(double x) {
    return Math.sqrt(Math.max(0, equation.cubic(x)));
  }

  /** Returns each connected piece as a chain of points, the open one up to {@code right}. */
  List<List<Xy>> pieces(double right) {
    List<Xy> open = piece(roots.get(roots.size() - 1), right, false);
    return roots.size() == 1
        ? List.of(open)
        : List.of(piece(roots.get(0), roots.get(1), true), open);
  }

  /** Returns the two tips that face each other across the gap, each as long as that is wide. */
  List<List<Xy>> tips() {
    double gap = roots.get(2) - roots.get(1);
    double left = Math.max(roots.get(1) - gap, roots.get(0));
    return List.of(
        piece(roots.get(1), left, false), piece(roots.get(2), roots.get(2) + gap, false));
  }

  /** Samples crowd at the ends, where the curve is steep. */
  private List<Xy> piece(double from, double to, boolean closed) {
    List<Xy> points = new ArrayList<>();
    for (int i = -SAMPLES; i <= SAMPLES; i++) {
      double x = from + (to - from) * (1 - Math.cos(Math.PI * i / SAMPLES)) / 2;
      boolean onAxis = i == 0 || (closed && Math.abs(i) == SAMPLES);
      points.add(new Xy(x, onAxis ? 0 : Math.signum(i) * height(x)));
    }
    return points;
  }

  Chord add(Xy p, Xy q) {
    if (p.x() == q.x() && p.y() == -q.y()) {
      return new Chord(p, q, Double.POSITIVE_INFINITY, Optional.empty());
    }
    double c = equation.quadratic();
    double slope =
        p.x() == q.x()
            ? ((3 * p.x() + 2 * c) * p.x() + equation.linear()) / (2 * p.y())
            : (q.y() - p.y()) / (q.x() - p.x());
    double x = slope * slope - c - p.x() - q.x();
    return new Chord(p, q, slope, Optional.of(new Xy(x, slope * (p.x() - x) - p.y())));
  }
}
