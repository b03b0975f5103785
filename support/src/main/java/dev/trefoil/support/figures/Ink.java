package dev.trefoil.support.figures;

import java.util.List;

/** The colours of drawings, each with a shade for light and one for dark backgrounds. */
public enum Ink {
  TEXT(0x1c2130, 0xe4e6ee),
  MUTED(0x626a7d, 0x9ba2b5),
  WIRE(0xa3aabb, 0x666d83),
  GRID(0xe3e6ed, 0x323644),
  BLUE(0x4655d6, 0x9aa5ff),
  GREEN(0x14794a, 0x5fd09a),
  AMBER(0x96600a, 0xe8b457),
  RED(0xc22f3a, 0xff8a90),
  TEAL(0x0b7c93, 0x5ccfe6),
  PURPLE(0x9333b8, 0xdc9bf5);

  private static final List<Ink> FOR_SERIES = List.of(BLUE, AMBER, GREEN, PURPLE, TEAL, RED);

  private final int light;
  private final int dark;

  Ink(int light, int dark) {
    this.light = light;
    this.dark = dark;
  }

  /** Returns the colour of a chart's series, counted from 0. */
  public static Ink series(int index) {
    return FOR_SERIES.get(index % FOR_SERIES.size());
  }

  /** Returns the shade as 0xRRGGBB. */
  public int rgb(boolean onDark) {
    return onDark ? dark : light;
  }
}
