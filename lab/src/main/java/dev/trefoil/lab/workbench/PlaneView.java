package dev.trefoil.lab.workbench;

import dev.trefoil.support.figures.Area;
import dev.trefoil.support.figures.Drawing;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Ink;
import dev.trefoil.support.figures.Mark;
import dev.trefoil.support.figures.Ticks;
import dev.trefoil.support.figures.Xy;
import java.util.List;

/** Maps a part of the plane onto a drawing, with y upwards. */
final class PlaneView {
  private final Area view;
  private final Area frame;

  /** The view's corner is its least x and y. */
  PlaneView(Area view, double width, double height) {
    this.view = view;
    frame = new Area(42, 14, Math.max(1, width - 58), Math.max(1, height - 38));
  }

  Xy place(Xy point) {
    return new Xy(
        frame.x() + (point.x() - view.x()) / view.width() * frame.width(),
        frame.bottom() - (point.y() - view.y()) / view.height() * frame.height());
  }

  void drawGrid(Drawing drawing) {
    for (double x : Ticks.between(view.x(), view.right(), frame.width() / 44)) {
      double at = place(new Xy(x, 0)).x();
      drawing.line(List.of(new Xy(at, frame.y()), new Xy(at, frame.bottom())), ink(x), 1);
      drawing.textAround(at, frame.bottom() + 15, label(x), Ink.MUTED, Mark.Face.SMALL);
    }
    for (double y : Ticks.between(view.y(), view.bottom(), frame.height() / 40)) {
      double at = place(new Xy(0, y)).y();
      drawing.line(List.of(new Xy(frame.x(), at), new Xy(frame.right(), at)), ink(y), 1);
      drawing.textBefore(frame.x() - 6, at + 3, label(y), Ink.MUTED, Mark.Face.SMALL);
    }
  }

  private static Ink ink(double tick) {
    return tick == 0 ? Ink.WIRE : Ink.GRID;
  }

  private static String label(double value) {
    return Math.abs(value) < 10_000
        ? Figures.shortNumber(value)
        : Figures.shortNumber(value / 1000) + "k";
  }

  /** Draws the part of the line through a point that is in view. The slope may be infinite. */
  void drawLine(Drawing drawing, Xy through, double slope, Ink ink) {
    Xy from = new Xy(through.x(), view.y());
    Xy to = new Xy(through.x(), view.bottom());
    if (Double.isFinite(slope)) {
      double left = view.x();
      double right = view.right();
      if (slope != 0) {
        double low = through.x() + (view.y() - through.y()) / slope;
        double high = through.x() + (view.bottom() - through.y()) / slope;
        left = Math.max(left, Math.min(low, high));
        right = Math.min(right, Math.max(low, high));
      }
      from = new Xy(left, through.y() + slope * (left - through.x()));
      to = new Xy(right, through.y() + slope * (right - through.x()));
    }
    drawing.line(List.of(place(from), place(to)), ink, 1.3);
  }

  /** Draws a chosen point, with its name on the side that has room. */
  void drawPoint(Drawing drawing, Xy point, String name, Ink ink) {
    Xy at = place(point);
    drawing.dot(at, 8, ink, Mark.Fill.TINT);
    drawing.dot(at, 4, ink, Mark.Fill.SOLID);
    double y = at.y() < frame.y() + 12 ? at.y() + 20 : at.y() - 9;
    if (at.x() > frame.right() - 9 * name.length()) {
      drawing.textBefore(at.x() - 8, y, name, ink, Mark.Face.HEADING);
    } else {
      drawing.text(at.x() + 8, y, name, ink, Mark.Face.HEADING);
    }
  }
}
