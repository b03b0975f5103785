package dev.trefoil.lab.workbench;

import dev.trefoil.curve.Point;
import dev.trefoil.support.figures.Figures;
import java.math.BigDecimal;

/** Puts numbers and points into few characters. */
public final class Shown {

  private Shown() {}

  /** Returns a text of at most {@code most} characters, with its middle left out if need be. */
  public static String brief(Object value, int most) {
    String text = value.toString();
    int tail = (most - 1) / 2;
    return text.length() <= most
        ? text
        : text.substring(0, most - 1 - tail) + "…" + text.substring(text.length() - tail);
  }

  /** Returns "(x, y)" with long coordinates shortened, or "infinity". */
  public static String point(Point point) {
    return point.isInfinity()
        ? "infinity"
        : "(" + brief(point.x(), 9) + ", " + brief(point.y(), 9) + ")";
  }

  /** Returns a number to three significant digits, without zeros after the last that counts. */
  public static String number(double value) {
    return new BigDecimal(Figures.plain(value))
        .stripTrailingZeros()
        .toPlainString()
        .replace('-', '−');
  }

  /** Returns {@link Figures#time(double)} without zeros after the last decimal that counts. */
  public static String time(double nanos) {
    return Figures.time(nanos).replaceFirst("\\.0+ |(\\.\\d*[1-9])0+ ", "$1 ");
  }

  /** Returns a time from whole nanoseconds. */
  public static String time(long nanos) {
    return time((double) nanos);
  }

  /** Returns, for example, "1 level" or "1,200 levels". */
  public static String count(long number, String noun) {
    return Figures.count(number) + " " + noun + (number == 1 ? "" : "s");
  }
}
