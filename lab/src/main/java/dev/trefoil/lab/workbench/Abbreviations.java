package dev.trefoil.lab.workbench;

import dev.trefoil.curve.Point;
import java.math.BigInteger;

/** Puts long numbers and points into few characters. */
public final class Abbreviations {

  private Abbreviations() {}

  /** Returns a text of at most {@code most} characters, with its middle left out if need be. */
  public static String brief(Object value, int most) {
    String text = value.toString();
    int tail = (most - 1) / 2;
    return text.length() <= most
        ? text
        : text.substring(0, most - 1 - tail) + "…" + text.substring(text.length() - tail);
  }

  /** Returns a number in decimal: whole up to 64 bits, and else with its middle left out. */
  public static String number(BigInteger value) {
    return value.abs().bitLength() <= Long.SIZE ? value.toString() : brief(value, 9);
  }

  /** Returns "(x, y)" with long coordinates shortened, or "infinity". */
  public static String point(Point point) {
    return point.isInfinity()
        ? "infinity"
        : "(" + number(point.x()) + ", " + number(point.y()) + ")";
  }
}
