package dev.trefoil.lab.workbench;

import dev.trefoil.support.figures.Drawing;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Ink;
import dev.trefoil.support.figures.Mark;
import dev.trefoil.support.figures.Xy;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * What both plots show of an addition.
 *
 * @param slope infinite for a vertical line
 * @param sum empty at infinity
 */
record Chord(Xy first, Xy second, double slope, Optional<Xy> sum) {
  boolean isTangent() {
    return first.equals(second);
  }

  String sumName() {
    return isTangent() ? "2P" : "P + Q";
  }

  /** Draws both points, the third point on their line, and its mirror image, which is the sum. */
  void drawPoints(Drawing drawing, PlaneView axes, Optional<Xy> third) {
    if (third.isPresent()) {
      Xy end = sum.orElseThrow();
      drawing.dashes(axes.place(third.get()), axes.place(end), Ink.GREEN);
      drawing.dot(axes.place(third.get()), 5, Ink.AMBER, Mark.Fill.STRONG);
      axes.drawPoint(drawing, end, sumName(), Ink.GREEN);
    }
    axes.drawPoint(drawing, first, "P", Ink.RED);
    if (!isTangent()) {
      axes.drawPoint(drawing, second, "Q", Ink.RED);
    }
  }

  String caption() {
    return caption(
        text(first), text(second), () -> Figures.shortNumber(slope), sum.map(Chord::text));
  }

  /** Takes the points, a finite slope and the sum as they are to be written. */
  String caption(String p, String q, Supplier<String> finiteSlope, Optional<String> result) {
    return "P = %s%s\n%s %s\n%s = %s"
        .formatted(
            p,
            isTangent() ? "" : ", Q = " + q,
            isTangent() ? "The tangent" : "The chord",
            Double.isFinite(slope) ? "has slope " + finiteSlope.get() : "is vertical",
            sumName(),
            result.orElse("infinity"));
  }

  static String captionOf(String first) {
    return "P = " + first + "\nClick Q, or P again to double it.";
  }

  static String text(Xy point) {
    return "(" + Figures.shortNumber(point.x()) + ", " + Figures.shortNumber(point.y()) + ")";
  }
}
