package dev.trefoil.support.figures;

import java.util.List;

/** One element of a drawing. Lengths are in unscaled pixels, and y grows downwards. */
public sealed interface Mark {
  /** Straight pieces through some places. */
  record Line(List<Xy> places, Ink ink, double width, boolean dashed) implements Mark {}

  /** A rectangle with rounded corners, which a radius of half its side makes a circle. */
  record Box(Area area, double radius, Ink ink, Fill fill) implements Mark {}

  /** A closed shape with straight sides. */
  record Polygon(List<Xy> corners, Ink ink, Fill fill) implements Mark {}

  /** One line of text, anchored on its baseline. */
  record Text(Xy at, String text, Ink ink, Face face, Anchor anchor) implements Mark {}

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
