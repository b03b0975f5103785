package dev.trefoil.support.figures;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;

/** Paints a drawing's marks with Java 2D. */
public final class Painter {
  private static final float[] DASHES = {4, 3};

  private final Graphics2D g;
  private final boolean dark;
  private final Font text;

  /** The graphics stay the caller's, and must be scaled to the drawing's units. */
  public Painter(Graphics2D g, boolean dark, Font text) {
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

  /** Paints every mark, in order. */
  public void paint(Drawing drawing) {
    for (Mark mark : drawing.marks()) {
      if (mark instanceof Mark.Line line) {
        outline(path(line.places()), line.ink(), line.width(), line.dashed());
      } else if (mark instanceof Mark.Polygon polygon) {
        Path2D path = path(polygon.corners());
        path.closePath();
        fill(path, polygon.ink(), polygon.fill());
      } else if (mark instanceof Mark.Box box) {
        paint(box);
      } else if (mark instanceof Mark.Text words) {
        paint(words);
      }
    }
  }

  private static Path2D path(List<Xy> places) {
    Path2D path = new Path2D.Double();
    for (Xy place : places) {
      if (path.getCurrentPoint() == null) {
        path.moveTo(place.x(), place.y());
      } else {
        path.lineTo(place.x(), place.y());
      }
    }
    return path;
  }

  private void paint(Mark.Box box) {
    Area area = box.area();
    double arc = 2 * box.radius();
    Shape shape =
        new RoundRectangle2D.Double(area.x(), area.y(), area.width(), area.height(), arc, arc);
    fill(shape, box.ink(), box.fill());
  }

  private void fill(Shape shape, Ink ink, Mark.Fill fill) {
    g.setColor(new Color(ink.rgb(dark) | (int) (255 * fill.opacity()) << 24, true));
    g.fill(shape);
    if (fill.isOutlined()) {
      outline(shape, ink, 1, fill == Mark.Fill.DASHED);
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
