package dev.trefoil.gui.widget;

import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import javax.swing.Icon;

/** The trefoil knot (sin t + 2 sin 2t, cos t − 2 cos 2t), broken where it passes under itself. */
public final class Logo {
  private static final int SAMPLES = 360;
  private static final int GRID = 7;

  private Logo() {}

  /** Returns the logo at a size in unscaled pixels. */
  public static Icon icon(int size) {
    Path2D knot = new Path2D.Double();
    boolean drawing = false;
    for (int i = 0; i <= SAMPLES; i++) {
      double t = 2 * Math.PI * i / SAMPLES;
      double x = GRID / 2.0 + Math.sin(t) + 2 * Math.sin(2 * t);
      double y = GRID / 2.0 + 0.45 + Math.cos(t) - 2 * Math.cos(2 * t);
      boolean under = Math.abs(t % (2 * Math.PI / 3) - 0.27) < 0.19;
      if (drawing && !under) {
        knot.lineTo(x, y);
      } else {
        knot.moveTo(x, y);
      }
      drawing = !under;
    }
    return new LineIcon(knot, GRID, 0.68f, size, Tone.ACCENT);
  }

  /** Returns the logo for a task bar. */
  public static Image image() {
    Icon icon = icon(128);
    BufferedImage image =
        new BufferedImage(icon.getIconWidth(), icon.getIconHeight(), BufferedImage.TYPE_INT_ARGB);
    Graphics2D g = image.createGraphics();
    icon.paintIcon(null, g, 0, 0);
    g.dispose();
    return image;
  }
}
