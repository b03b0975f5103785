package dev.trefoil.lab.workbench;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.lab.arithmetic.PointList;
import dev.trefoil.support.TypedNumbers;
import dev.trefoil.support.figures.Area;
import dev.trefoil.support.figures.Drawing;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Ink;
import dev.trefoil.support.figures.Mark;
import dev.trefoil.support.figures.Xy;
import java.math.BigInteger;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Every point of a curve over a small prime field. A line there is p scattered points. */
public final class FieldPlot implements Plot {
  /** The largest prime whose points stay far enough apart to click. */
  public static final int MAX_PRIME = 997;

  private final EllipticCurve curve;
  private final List<Point> points;
  private final Point first;
  private final Optional<Point> second;

  private FieldPlot(List<Point> points, Point first, Optional<Point> second) {
    this.curve = first.curve();
    this.points = points;
    this.first = first;
    this.second = second;
  }

  /**
   * Plots an equation modulo a typed prime, with two points chosen as an example.
   *
   * @throws IllegalArgumentException unless it is a prime from 5 to 997 that leaves a smooth curve
   */
  public static FieldPlot of(Cubic equation, String prime) {
    BigInteger p = BigInteger.valueOf(TypedNumbers.integer("The prime p", prime, 5, MAX_PRIME));
    return of(WorkbenchCurves.of(equation.form(), p, equation.a(), equation.b()));
  }

  /** Plots a curve that {@link #fits}. */
  public static FieldPlot of(EllipticCurve curve) {
    List<Point> points = PointList.evenFirst(curve).toList();
    return new FieldPlot(
        points, points.get(points.size() / 5), Optional.of(points.get(points.size() * 3 / 5)));
  }

  /** Tells whether a curve's field is small enough to plot. */
  public static boolean fits(EllipticCurve curve) {
    return curve.p().compareTo(BigInteger.valueOf(MAX_PRIME)) <= 0;
  }

  private PlaneView axes(double width, double height) {
    double p = curve.p().doubleValue();
    return new PlaneView(new Area(-0.02 * p, -0.02 * p, 1.02 * p, 1.02 * p), width, height);
  }

  private static Xy xy(Point point) {
    return new Xy(point.x().doubleValue(), point.y().doubleValue());
  }

  private Optional<Point> sum() {
    return second.map(q -> curve.add(first, q)).filter(sum -> !sum.isInfinity());
  }

  /** The sum comes from the engine; the slope is worked out only to draw the line. */
  private Chord chord(Point q) {
    if (sum().isEmpty()) {
      return new Chord(xy(first), xy(q), Double.POSITIVE_INFINITY, Optional.empty());
    }
    BigInteger x = first.x();
    BigInteger rise = q.y().subtract(first.y());
    BigInteger run = q.x().subtract(x);
    if (run.signum() == 0) {
      Cubic equation = new Cubic(curve.form(), curve.a().intValue(), curve.b().intValue());
      long at = x.longValue();
      rise = BigInteger.valueOf((3 * at + 2L * equation.quadratic()) * at + equation.linear());
      run = first.y().shiftLeft(1);
    }
    int slope = rise.multiply(run.modInverse(curve.p())).mod(curve.p()).intValue();
    return new Chord(xy(first), xy(q), slope, sum().map(FieldPlot::xy));
  }

  private Drawing drawCurve(PlaneView axes, double width, double height, Ink ink) {
    Drawing drawing = new Drawing(width, height);
    axes.drawGrid(drawing);
    double radius = points.size() < 40 ? 3.5 : points.size() < 250 ? 2.5 : 1.7;
    for (int i = 0; i < points.size(); i++) {
      Xy at = axes.place(xy(points.get(i)));
      drawing.dot(at, radius, ink, Mark.Fill.SOLID);
      drawing.spot(new Area(at.x() - 4, at.y() - 4, 8, 8), i, points.get(i).toString());
    }
    return drawing;
  }

  @Override
  public Drawing draw(double width, double height) {
    PlaneView axes = axes(width, height);
    Drawing drawing = drawCurve(axes, width, height, Ink.BLUE);
    if (second.isEmpty()) {
      axes.drawPoint(drawing, xy(first), "P", Ink.RED);
      return drawing;
    }
    Chord chord = chord(second.get());
    Xy through = chord.first();
    int p = curve.p().intValue();
    for (int i = 0; i < p; i++) {
      Xy onLine =
          chord.sum().isEmpty()
              ? new Xy(through.x(), i)
              : new Xy((through.x() + i) % p, (through.y() + i * chord.slope()) % p);
      drawing.dot(axes.place(onLine), 1.2, Ink.AMBER, Mark.Fill.SOLID);
    }
    chord.drawPoints(drawing, axes, sum().map(sum -> xy(sum.negate())));
    return drawing;
  }

  /** Draws the curve with a path through some of its points, the last of which gets a name. */
  public Drawing drawPath(List<Point> path, String name, double width, double height) {
    PlaneView axes = axes(width, height);
    Drawing drawing = drawCurve(axes, width, height, Ink.WIRE);
    List<Xy> places =
        path.stream().filter(point -> !point.isInfinity()).map(p -> axes.place(xy(p))).toList();
    drawing.line(places, Ink.BLUE, 1.2);
    places.forEach(place -> drawing.dot(place, 3.5, Ink.BLUE, Mark.Fill.SOLID));
    Point last = path.get(path.size() - 1);
    if (!last.isInfinity()) {
      axes.drawPoint(drawing, xy(last), name, Ink.GREEN);
    }
    return drawing;
  }

  @Override
  public Plot click(Xy place, double width, double height) {
    PlaneView axes = axes(width, height);
    Point chosen =
        Collections.min(points, Comparator.comparingDouble(p -> axes.place(xy(p)).distance(place)));
    return second.isEmpty()
        ? new FieldPlot(points, first, Optional.of(chosen))
        : new FieldPlot(points, chosen, Optional.empty());
  }

  @Override
  public Plot doubled() {
    return new FieldPlot(points, first, Optional.of(first));
  }

  @Override
  public Plot shuffled(Random random) {
    Point p = points.get(random.nextInt(points.size()));
    return new FieldPlot(points, p, Optional.of(points.get(random.nextInt(points.size()))));
  }

  @Override
  public String title() {
    return "Modulo " + curve.p() + ": " + Figures.count(points.size() + 1L, "point") + " with ∞";
  }

  @Override
  public String caption() {
    return second.map(q -> chord(q).caption()).orElse(Chord.captionOf(xy(first)));
  }
}
