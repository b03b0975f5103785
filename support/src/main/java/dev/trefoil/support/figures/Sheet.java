package dev.trefoil.support.figures;

import java.util.List;

/** Drawings one under another, to be saved as one picture. */
public record Sheet(String title, List<Drawing> parts) {
  /** The white space around the parts and between them. */
  public static final int MARGIN = 16;

  /** Copies the parts. */
  public Sheet {
    parts = List.copyOf(parts);
  }

  /** Returns the width, margins included. */
  public int width() {
    return (int) parts.stream().mapToDouble(Drawing::width).max().orElse(0) + 2 * MARGIN;
  }

  /** Returns the height, margins included. */
  public int height() {
    return top(parts.size());
  }

  /** Returns where a part starts. */
  public int top(int part) {
    return MARGIN + parts.stream().limit(part).mapToInt(d -> (int) d.height() + MARGIN).sum();
  }
}
