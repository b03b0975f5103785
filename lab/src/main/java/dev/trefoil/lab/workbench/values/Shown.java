package dev.trefoil.lab.workbench.values;

import dev.trefoil.curve.Point;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;

/** Puts numbers and points into few characters. */
public final class Shown {
  private static final List<String> UNITS = List.of("ns", "µs", "ms", "s");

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
    return rounded(value).stripTrailingZeros().toPlainString().replace('-', '−');
  }

  /** Returns nanoseconds in a fitting unit, such as "12.3 µs". */
  public static String time(long nanos) {
    double rest = rounded((double) nanos).doubleValue();
    int unit = 0;
    while (rest >= 1000 && unit < UNITS.size() - 1) {
      rest /= 1000;
      unit++;
    }
    return number(rest) + " " + UNITS.get(unit);
  }

  /** Returns, for example, "1 level" or "1,200 levels". */
  public static String count(long number, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
  }

  private static BigDecimal rounded(double value) {
    return BigDecimal.valueOf(value).round(new MathContext(3));
  }
}
