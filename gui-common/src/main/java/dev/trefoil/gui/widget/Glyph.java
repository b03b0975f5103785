package dev.trefoil.gui.widget;

import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.util.stream.Stream;
import javax.swing.Icon;

/** Line icons on a 16 by 16 grid. A stroke is a polyline, or with three numbers a circle. */
public enum Glyph {
  CHECK("8 8 6.3; 5.2 8.2 7.2 10.2 10.8 6"),
  ALERT("8 8 6.3; 8 4.8 8 8.6; 8 11.1 8 11.2"),
  INFO("8 8 6.3; 8 7.4 8 11.2; 8 4.8 8 4.9"),
  CLOCK("8 8 6.3; 8 4.6 8 8 10.4 9.6"),
  DOT("8 8 2.6; 8 8 1.5; 8 8 0.5"),
  CLOSE("4.5 4.5 11.5 11.5; 11.5 4.5 4.5 11.5"),
  IN("12 4 4.5 11.5; 4.5 6 4.5 11.5 10 11.5"),
  OUT("4 12 11.5 4.5; 6 4.5 11.5 4.5 11.5 10"),
  FOLDED("6 4 10 8 6 12"),
  UNFOLDED("4 6 8 10 12 6"),
  FILE("3.5 2 9.5 2 12.5 5 12.5 14 3.5 14 3.5 2; 9.2 2 9.2 5.3 12.5 5.3"),
  TRAY("2 9 4 3 12 3 14 9 14 13 2 13 2 9 5.5 9 6.5 10.8 9.5 10.8 10.5 9 14 9"),
  SEARCH("7 7 4.3; 10.2 10.2 13.6 13.6"),
  KEY("5 11 2.8; 7 9 13.3 2.7; 11.3 4.7 13.5 6.9; 9.4 6.6 10.9 8.1"),
  PERSON("8 5 2.8; 2.8 14 3.3 11.8 5.3 10.3 10.7 10.3 12.7 11.8 13.2 14"),
  STEPS("3 4 1; 3 8 1; 3 12 1; 6.5 4 14 4; 6.5 8 12 8; 6.5 12 13 12");

  private static final int GRID = 16;

  private final String strokes;

  Glyph(String strokes) {
    this.strokes = strokes;
  }

  /** Returns the icon at the size of text. */
  public Icon icon(Tone tone) {
    return icon(tone, GRID);
  }

  /** Returns the icon at a size in unscaled pixels. */
  public Icon icon(Tone tone, int size) {
    return new LineIcon(shape(), GRID, size > GRID ? 0.8f : 1.4f, size, tone);
  }

  private Shape shape() {
    Path2D path = new Path2D.Double();
    for (String stroke : strokes.split("; ", -1)) {
      double[] n = Stream.of(stroke.split(" ", -1)).mapToDouble(Double::parseDouble).toArray();
      if (n.length == 3) {
        path.append(new Ellipse2D.Double(n[0] - n[2], n[1] - n[2], 2 * n[2], 2 * n[2]), false);
      } else {
        path.moveTo(n[0], n[1]);
        for (int i = 2; i < n.length; i += 2) {
          path.lineTo(n[i], n[i + 1]);
        }
      }
    }
    return path;
  }
}
