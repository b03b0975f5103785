package dev.trefoil.lab.workbench;

import dev.trefoil.support.figures.Drawing;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Ink;
import dev.trefoil.support.figures.Mark;
import dev.trefoil.support.figures.Xy;
import java.util.Optional;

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
    String points = "P = " + text(first) + (isTangent() ? "" : ", Q = " + text(second));
    String line = isTangent() ? "The tangent" : "The chord";
    return points
        + "\n"
        + line
        + (Double.isFinite(slope) ? " has slope " + Figures.shortNumber(slope) : " is vertical")
        + "\n"
        + sumName()
        + " = "
        + sum.map(Chord::text).orElse("infinity");
  }

  static String captionOf(Xy first) {
    return "P = " + text(first) + "\nClick Q, or P again to double it.";
  }

  static String text(Xy point) {
    return "(" + Figures.shortNumber(point.x()) + ", " + Figures.shortNumber(point.y()) + ")";
  }
}
