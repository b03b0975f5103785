package dev.trefoil.lab.workbench;

import static java.math.BigInteger.ONE;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.lab.arithmetic.PointList;
import dev.trefoil.support.Cancellation;
import dev.trefoil.support.TypedNumbers;
import dev.trefoil.support.figures.Area;
import dev.trefoil.support.figures.Drawing;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Ink;
import dev.trefoil.support.figures.Mark;
import dev.trefoil.support.figures.Table;
import dev.trefoil.support.figures.Xy;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * The points of a curve over a prime field: all of them if it is small, and else an even sample. A
 * line there is p scattered points.
 */
public final class FieldPlot implements Plot {
  /** Over a larger field, the points would merge into one blot. */
  private static final int MOST_COMPLETE = 4096;

  private static final int SAMPLED_XS = 200;

  /** Larger coordinates are drawn as shares of p. */
  private static final double LONGEST_AXIS = 1e6;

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
   * @throws IllegalArgumentException unless it is a prime that leaves a smooth curve
   */
  public static FieldPlot of(Cubic equation, String prime) {
    BigInteger p = TypedNumbers.integer("The prime p", prime);
    return of(WorkbenchCurves.of(equation.form(), p, equation.a(), equation.b()));
  }

  /** Plots a curve, with two points chosen as an example. */
  public static FieldPlot of(EllipticCurve curve) {
    List<Point> points = isComplete(curve) ? PointList.evenFirst(curve).toList() : sample(curve);
    return new FieldPlot(
        points, points.get(points.size() / 5), Optional.of(points.get(points.size() * 3 / 5)));
  }

  private static boolean isComplete(EllipticCurve curve) {
    return curve.p().doubleValue() <= MOST_COMPLETE;
  }

  private static List<Point> sample(EllipticCurve curve) {
    List<Point> points = new ArrayList<>();
    BigInteger stride = curve.p().divide(BigInteger.valueOf(SAMPLED_XS));
    for (int i = 0; i < SAMPLED_XS; i++) {
      Cancellation.check();
      Point point =
          Stream.iterate(stride.multiply(BigInteger.valueOf(i)), x -> x.add(ONE).mod(curve.p()))
              .flatMap(x -> curve.pointWithX(x, false).stream())
              .findFirst()
              .orElseThrow();
      points.addAll(List.of(point, point.negate()));
    }
    return points.stream().distinct().toList();
  }

  private double unit() {
    double p = curve.p().doubleValue();
    return p < LONGEST_AXIS ? 1 : p;
  }

  private PlaneView axes(double width, double height) {
    double p = curve.p().doubleValue() / unit();
    return new PlaneView(new Area(-0.02 * p, -0.02 * p, 1.02 * p, 1.02 * p), width, height);
  }

  private Xy xy(Point point) {
    return new Xy(point.x().doubleValue() / unit(), point.y().doubleValue() / unit());
  }

  private Optional<Point> sum() {
    return second.map(q -> curve.add(first, q)).filter(sum -> !sum.isInfinity());
  }

  /** The sum comes from the engine; the slope is worked out only to show the line. */
  private BigInteger slope(Point q) {
    BigInteger x = first.x();
    BigInteger rise = q.y().subtract(first.y());
    BigInteger run = q.x().subtract(x);
    if (run.signum() == 0) {
      rise = Cubic.of(curve).derivative(x);
      run = first.y().shiftLeft(1);
    }
    return rise.multiply(run.modInverse(curve.p())).mod(curve.p());
  }

  private Chord chord(Point q) {
    double slope = sum().isEmpty() ? Double.POSITIVE_INFINITY : slope(q).doubleValue();
    return new Chord(xy(first), xy(q), slope, sum().map(this::xy));
  }

  private Drawing drawCurve(PlaneView axes, double width, double height, Ink ink) {
    Drawing drawing = new Drawing(width, height);
    axes.drawGrid(drawing);
    int count = points.size();
    double radius = count < 40 ? 3.5 : count < 250 ? 2.5 : count < 1000 ? 1.7 : 1.2;
    for (int i = 0; i < count; i++) {
      Xy at = axes.place(xy(points.get(i)));
      drawing.dot(at, radius, ink, Mark.Fill.SOLID);
      drawing.spot(new Area(at.x() - 4, at.y() - 4, 8, 8), i, Abbreviations.point(points.get(i)));
    }
    return drawing;
  }

  /** Draws the points alone. */
  public Drawing drawPoints(double width, double height) {
    return drawCurve(axes(width, height), width, height, Ink.BLUE);
  }

  @Override
  public Drawing draw(double width, double height) {
    PlaneView axes = axes(width, height);
    Drawing drawing = drawPoints(width, height);
    if (second.isEmpty()) {
      axes.drawPoint(drawing, xy(first), "P", Ink.RED);
      return drawing;
    }
    Chord chord = chord(second.get());
    Xy through = chord.first();
    int p = isComplete(curve) ? curve.p().intValue() : 0;
    for (int i = 0; i < p; i++) {
      Xy onLine =
          chord.sum().isEmpty()
              ? new Xy(through.x(), i)
              : new Xy((through.x() + i) % p, (through.y() + i * chord.slope()) % p);
      drawing.dot(axes.place(onLine), p < 1000 ? 1.2 : 0.6, Ink.AMBER, Mark.Fill.SOLID);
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
    String count =
        isComplete(curve)
            ? Figures.count(points.size() + 1L, "point") + " with ∞"
            : points.size() + " of the points";
    return unit() == 1
        ? "Modulo " + curve.p() + ": " + count
        : "Modulo p: " + count + ", as shares of p";
  }

  @Override
  public String caption() {
    String p = Abbreviations.point(first);
    return second
        .map(
            q ->
                chord(q)
                    .caption(
                        p,
                        Abbreviations.point(q),
                        () -> Abbreviations.number(slope(q)),
                        sum().map(Abbreviations::point)))
        .orElse(Chord.captionOf(p));
  }

  @Override
  public void addRows(Table table) {
    BiConsumer<String, Point> add = (name, point) -> table.row("field", name, point.x(), point.y());
    add.accept("P", first);
    second.ifPresent(q -> add.accept("Q", q));
    sum().ifPresent(sum -> add.accept("P + Q", sum));
    points.forEach(point -> add.accept("", point));
  }
}
