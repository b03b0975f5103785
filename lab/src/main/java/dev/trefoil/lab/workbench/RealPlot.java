package dev.trefoil.lab.workbench;

import dev.trefoil.support.figures.Area;
import dev.trefoil.support.figures.Drawing;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Ink;
import dev.trefoil.support.figures.Mark;
import dev.trefoil.support.figures.Table;
import dev.trefoil.support.figures.Xy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;

/** A curve over the real numbers. The view widens to hold a sum that is not too far away. */
public final class RealPlot implements Plot {
  /** Within so many pixels, a click means P, −P or a point of order two. */
  private static final double SNAP = 7;

  private static final double WIDEST = 3;

  /** Two pieces that are fewer pixels apart look as if they crossed. */
  private static final double LEAST_GAP = 14;

  private final RealCurve curve;
  private final Xy first;
  private final Optional<Chord> chord;

  private RealPlot(RealCurve curve, Xy first, Optional<Xy> second) {
    this.curve = curve;
    this.first = first;
    chord = second.map(q -> curve.add(first, q));
  }

  /**
   * Plots an equation, with two points chosen as an example.
   *
   * @throws IllegalArgumentException if the curve is singular
   */
  public static RealPlot of(Cubic equation) {
    RealCurve curve = new RealCurve(equation);
    List<List<Xy>> pieces = curve.pieces(reach(curve, 0.6));
    List<Xy> piece = pieces.get(0);
    int last = piece.size() - 1;
    Xy p = piece.get(last * (pieces.size() == 1 ? 58 : 41) / 100);
    Xy q = piece.get(last * (pieces.size() == 1 ? 88 : 86) / 100);
    return new RealPlot(curve, p, Optional.of(q));
  }

  private static double reach(RealCurve curve, double spans) {
    return curve.lastFeature() + spans * Math.max(3, curve.lastFeature() - curve.roots().get(0));
  }

  private double right() {
    double needed = Math.max(first.x(), chord.map(c -> c.second().x()).orElse(first.x()));
    double sum = chord.flatMap(Chord::sum).map(Xy::x).orElse(needed);
    needed = sum <= reach(curve, WIDEST) ? Math.max(needed, sum) : needed;
    return Math.max(reach(curve, 0.6), needed + 0.05 * (needed - curve.roots().get(0)));
  }

  PlaneView axes(double width, double height) {
    double right = right();
    double span = right - curve.roots().get(0);
    double top =
        curve.pieces(right).stream().flatMap(List::stream).mapToDouble(Xy::y).max().orElse(1);
    return new PlaneView(
        new Area(right - 1.08 * span, -1.04 * top, 1.08 * span, 2.08 * top), width, height);
  }

  Optional<Chord> chord() {
    return chord;
  }

  private boolean showsSum() {
    return chord.flatMap(Chord::sum).filter(sum -> sum.x() <= right()).isPresent();
  }

  @Override
  public Drawing draw(double width, double height) {
    Drawing drawing = new Drawing(width, height);
    PlaneView axes = axes(width, height);
    axes.drawGrid(drawing);
    for (List<Xy> piece : curve.pieces(right())) {
      drawing.line(piece.stream().map(axes::place).toList(), Ink.BLUE, 2);
    }
    drawGap(drawing, axes);
    if (chord.isEmpty()) {
      axes.drawPoint(drawing, first, "P", Ink.RED);
    } else {
      axes.drawLine(drawing, first, chord.get().slope(), Ink.AMBER);
      Optional<Xy> third = chord.get().sum().filter(sum -> showsSum()).map(RealPlot::opposite);
      chord.get().drawPoints(drawing, axes, third);
    }
    return drawing;
  }

  /** Enlarges a gap that is too narrow to see, in the corner above the oval. */
  private void drawGap(Drawing drawing, PlaneView axes) {
    List<Xy> roots = curve.roots().stream().map(x -> new Xy(x, 0)).toList();
    if (roots.size() < 3
        || axes.place(roots.get(1)).distance(axes.place(roots.get(2))) >= LEAST_GAP) {
      return;
    }
    Area inset = new Area(48, 18, 96, 54);
    Xy gap = axes.place(roots.get(1));
    drawing.dashes(new Xy(inset.right(), inset.bottom()), gap.moved(0, -8), Ink.WIRE);
    drawing.box(inset, 4, Ink.MUTED, Mark.Fill.DASHED);
    drawing.text(
        inset.right() + 6, inset.y() + 10, "the gap, enlarged", Ink.MUTED, Mark.Face.SMALL);
    double span = roots.get(2).x() - roots.get(1).x();
    double top = curve.tips().stream().flatMap(List::stream).mapToDouble(Xy::y).max().orElse(1);
    UnaryOperator<Xy> place =
        p ->
            inset.centre().moved(30 * ((p.x() - roots.get(1).x()) / span - 0.5), -23 * p.y() / top);
    curve.tips().forEach(tip -> drawing.line(tip.stream().map(place).toList(), Ink.BLUE, 2));
  }

  private static Xy opposite(Xy point) {
    return new Xy(point.x(), 0 - point.y());
  }

  @Override
  public Plot click(Xy place, double width, double height) {
    PlaneView axes = axes(width, height);
    Comparator<Xy> nearness = Comparator.comparingDouble(p -> axes.place(p).distance(place));
    List<Xy> special = new ArrayList<>(List.of(first, opposite(first)));
    curve.roots().forEach(root -> special.add(new Xy(root, 0)));
    Xy chosen = Collections.min(special, nearness);
    if (axes.place(chosen).distance(place) > SNAP) {
      chosen = curve.pieces(right()).stream().flatMap(List::stream).min(nearness).orElseThrow();
    }
    return chord.isEmpty()
        ? new RealPlot(curve, first, Optional.of(chosen))
        : new RealPlot(curve, chosen, Optional.empty());
  }

  @Override
  public Plot doubled() {
    return new RealPlot(curve, first, Optional.of(first));
  }

  @Override
  public Plot shuffled(Random random) {
    List<Xy> all = curve.pieces(reach(curve, 0.4)).stream().flatMap(List::stream).toList();
    Xy p = all.get(random.nextInt(all.size()));
    return new RealPlot(curve, p, Optional.of(all.get(random.nextInt(all.size()))));
  }

  @Override
  public String title() {
    return "Over the reals: " + (curve.roots().size() == 1 ? "one piece" : "two pieces");
  }

  @Override
  public String caption() {
    boolean beyond = chord.flatMap(Chord::sum).isPresent() && !showsSum();
    return chord.map(Chord::caption).orElse(Chord.captionOf(Chord.text(first)))
        + (beyond ? ", out of view" : "");
  }

  @Override
  public void addRows(Table table) {
    BiConsumer<String, Xy> add =
        (name, point) ->
            table.row("reals", name, Figures.fixed(6, point.x()), Figures.fixed(6, point.y()));
    add.accept("P", first);
    chord.ifPresent(line -> add.accept("Q", line.second()));
    chord.flatMap(Chord::sum).ifPresent(sum -> add.accept("P + Q", sum));
    curve.pieces(right()).forEach(piece -> piece.forEach(point -> add.accept("", point)));
  }
}
