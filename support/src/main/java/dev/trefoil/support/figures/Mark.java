package dev.trefoil.support.figures;

import java.util.ArrayList;
import java.util.List;

/** One element of a drawing. Lengths are in unscaled pixels, and y grows downwards. */
public sealed interface Mark {
  /** Returns a copy so far to the right and down. */
  Mark moved(double x, double y);

  /** Straight pieces through some places. */
  record Line(List<Xy> places, Ink ink, double width, boolean dashed) implements Mark {
    @Override
    public Mark moved(double x, double y) {
      return new Line(places.stream().map(at -> at.moved(x, y)).toList(), ink, width, dashed);
    }
  }

  /** A rectangle with rounded corners, which a radius of half its side makes a circle. */
  record Box(Area area, double radius, Ink ink, Fill fill) implements Mark {
    @Override
    public Mark moved(double x, double y) {
      return new Box(area.moved(x, y), radius, ink, fill);
    }
  }

  /** A closed shape with straight sides. */
  record Polygon(List<Xy> corners, Ink ink, Fill fill) implements Mark {
    @Override
    public Mark moved(double x, double y) {
      return new Polygon(corners.stream().map(at -> at.moved(x, y)).toList(), ink, fill);
    }
  }

  /** One line of text, anchored on its baseline. */
  record Text(Xy at, String text, Ink ink, Face face, Anchor anchor) implements Mark {
    @Override
    public Mark moved(double x, double y) {
      return new Text(at.moved(x, y), text, ink, face, anchor);
    }
  }

  /** How a box or a polygon is inked. */
  enum Fill {
    DASHED(0, true),
    WASH(0.08, false),
    TINT(0.13, true),
    STRONG(0.32, true),
    SOLID(1, false);

    private final double opacity;
    private final boolean outlined;

    Fill(double opacity, boolean outlined) {
      this.opacity = opacity;
      this.outlined = outlined;
    }

    /** Returns how much of the ink the inside takes, from 0 to 1. */
    public double opacity() {
      return opacity;
    }

    public boolean isOutlined() {
      return outlined;
    }
  }

  /** The type that a text is set in. */
  enum Face {
    HEADING(13),
    BODY(12),
    SMALL(10),
    CODE(11),
    TINY_CODE(9),
    LARGE_CODE(15);

    private final int size;

    Face(int size) {
      this.size = size;
    }

    public int size() {
      return size;
    }

    /** Returns about how wide a text is, in the widest of the usual fonts. */
    public double width(String text) {
      return text.codePoints().mapToDouble(this::advance).sum();
    }

    private double advance(int letter) {
      boolean narrow = " .,:;()'fijlrt".indexOf(letter) >= 0;
      double ems =
          isMonospaced() ? 0.61 : narrow ? 0.36 : "mwMW".indexOf(letter) >= 0 ? 0.95 : 0.64;
      return size * ems * (isBold() ? 1.12 : 1);
    }

    /** Breaks a text into lines of a width: at its own line ends, at spaces, or else anywhere. */
    public List<String> wrap(String text, double width) {
      List<String> lines = new ArrayList<>();
      for (String line : text.lines().toList()) {
        int start = 0;
        double used = 0;
        for (int at = 0; at < line.length(); at = line.offsetByCodePoints(at, 1)) {
          used += advance(line.codePointAt(at));
          if (used > width && at > start) {
            int space = start + line.substring(start, at + 1).lastIndexOf(' ');
            lines.add(line.substring(start, space > start ? space : at));
            start = space > start ? space + 1 : at;
            used = width(line.substring(start, line.offsetByCodePoints(at, 1)));
          }
        }
        lines.add(line.substring(start));
      }
      return lines;
    }

    public boolean isBold() {
      return this == HEADING;
    }

    public boolean isMonospaced() {
      return this == CODE || this == TINY_CODE || this == LARGE_CODE;
    }
  }

  /** Which part of a text stands at its place. */
  enum Anchor {
    START,
    MIDDLE,
    END
  }
}
