package dev.trefoil.gui.workbench;

import dev.trefoil.support.figures.Area;
import dev.trefoil.support.figures.Drawing;
import dev.trefoil.support.figures.Ink;
import dev.trefoil.support.figures.Mark;
import dev.trefoil.support.figures.Xy;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;

/** Paints a drawing's marks with Java 2D. */
final class Painter {
  private static final float[] DASHES = {4, 3};

  private final Graphics2D g;
  private final boolean dark;
  private final Font text;

  /** The graphics stay the caller's, and must be scaled to the drawing's units. */
  Painter(Graphics2D g, boolean dark, Font text) {
    this.g = g;
    this.dark = dark;
    this.text = text;
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    g.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    g.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
  }

  void paint(Drawing drawing) {
    for (Mark mark : drawing.marks()) {
      if (mark instanceof Mark.Line line) {
        paint(line);
      } else if (mark instanceof Mark.Box box) {
        paint(box);
      } else if (mark instanceof Mark.Text words) {
        paint(words);
      }
    }
  }

  private void paint(Mark.Line line) {
    Path2D path = new Path2D.Double();
    for (Xy place : line.places()) {
      if (path.getCurrentPoint() == null) {
        path.moveTo(place.x(), place.y());
      } else {
        path.lineTo(place.x(), place.y());
      }
    }
    outline(path, line.ink(), line.width(), line.dashed());
  }

  private void paint(Mark.Box box) {
    Area area = box.area();
    double arc = 2 * box.radius();
    Shape shape =
        new RoundRectangle2D.Double(area.x(), area.y(), area.width(), area.height(), arc, arc);
    g.setColor(new Color(box.ink().rgb(dark) | (int) (255 * box.fill().opacity()) << 24, true));
    g.fill(shape);
    if (box.fill().isOutlined()) {
      outline(shape, box.ink(), 1, box.fill() == Mark.Fill.DASHED);
    }
  }

  private void outline(Shape shape, Ink ink, double width, boolean dashed) {
    g.setColor(new Color(ink.rgb(dark)));
    g.setStroke(
        new BasicStroke(
            (float) width,
            BasicStroke.CAP_BUTT,
            BasicStroke.JOIN_ROUND,
            1,
            dashed ? DASHES : null,
            0));
    g.draw(shape);
  }

  private void paint(Mark.Text words) {
    Mark.Face face = words.face();
    g.setFont(
        face.isMonospaced()
            ? new Font(Font.MONOSPACED, Font.PLAIN, face.size())
            : text.deriveFont(face.isBold() ? Font.BOLD : Font.PLAIN, (float) face.size()));
    double width = g.getFont().getStringBounds(words.text(), g.getFontRenderContext()).getWidth();
    double shift =
        switch (words.anchor()) {
          case START -> 0;
          case MIDDLE -> width / 2;
          case END -> width;
        };
    g.setColor(new Color(words.ink().rgb(dark)));
    g.drawString(words.text(), (float) (words.at().x() - shift), (float) words.at().y());
  }
}
