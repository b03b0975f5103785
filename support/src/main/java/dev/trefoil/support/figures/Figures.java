package dev.trefoil.support.figures;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Writes measured figures for people: three significant digits, in any locale the same. */
public final class Figures {
  /** Stands where there is no figure. */
  public static final String NONE = "–";

  private Figures() {}

  /** Returns "0.00412", "2.00" or "12,300". */
  public static String number(double value) {
    if (!Double.isFinite(value)) {
      return NONE;
    }
    BigDecimal rounded = round(value);
    int decimals = value == 0 ? 0 : Math.max(0, 3 - rounded.precision() + rounded.scale());
    return String.format(Locale.ROOT, "%,." + decimals + "f", rounded);
  }

  /** Returns "0.00412" or "12300", without grouping, which a spreadsheet can read. */
  public static String plain(double value) {
    return round(value).toPlainString();
  }

  /** Returns "0.5" or "−12300": no zeros after the last decimal that counts, and a true minus. */
  public static String shortNumber(double value) {
    return round(value).stripTrailingZeros().toPlainString().replace('-', '−');
  }

  /** Returns so many decimals, without grouping. */
  public static String fixed(int decimals, double value) {
    return String.format(Locale.ROOT, "%." + decimals + "f", value);
  }

  /** Returns a count in full: "65,536". */
  public static String count(long value) {
    return String.format(Locale.ROOT, "%,d", value);
  }

  /** Returns "1 level" or "1,200 levels". */
  public static String count(long number, String noun) {
    return count(number) + " " + noun + (number == 1 ? "" : "s");
  }

  /** Returns a fraction as "37%". */
  public static String percent(double fraction) {
    return Double.isFinite(fraction) ? Math.round(100 * fraction) + "%" : NONE;
  }

  /** Returns nanoseconds in a fitting unit: "12.3 µs". */
  public static String time(double nanos) {
    return scaled(nanos, "ns", "µs", "ms", "s");
  }

  /** Returns "12.3 µs ± 2%". */
  public static String time(Estimate nanos) {
    return time(nanos.value()) + margin(nanos);
  }

  /** Returns "1.5 ms": no zeros after the last decimal that counts. */
  public static String shortTime(double nanos) {
    return time(nanos).replaceFirst("\\.0+ |(\\.\\d*[1-9])0+ ", "$1 ");
  }

  /** Returns a short time from whole nanoseconds. */
  public static String shortTime(long nanos) {
    return shortTime((double) nanos);
  }

  /** Returns "2.50×". */
  public static String ratio(double value) {
    return Double.isFinite(value) ? number(value) + "×" : NONE;
  }

  /** Returns "2.50× ± 3%". */
  public static String ratio(Estimate value) {
    return ratio(value.value()) + margin(value);
  }

  /** Returns a speed-up in words: "2.50 times faster", or for 0.004 "250 times slower". */
  public static String compared(double speedUp) {
    return number(Math.max(speedUp, 1 / speedUp))
        + (speedUp < 1 ? " times slower" : " times faster");
  }

  /** Returns "71 B" or "1.23 kB", in powers of 1,000. */
  public static String bytes(double bytes) {
    return bytes < 999.5 ? Math.round(bytes) + " B" : scaled(bytes, "B", "kB", "MB", "GB");
  }

  /** Returns "1,230 MB/s" for so many bytes in so many nanoseconds. */
  public static String rate(long bytes, double nanos) {
    return number((double) bytes * 1e3 / nanos) + " MB/s";
  }

  /** The margin is rounded up, so that it never claims too much. */
  static String margin(Estimate estimate) {
    double share = estimate.error() / estimate.value();
    return share > 0 && Double.isFinite(share) ? " ± " + (long) Math.ceil(100 * share) + "%" : "";
  }

  private static String scaled(double value, String... units) {
    if (!Double.isFinite(value)) {
      return NONE;
    }
    double rest = round(value).doubleValue();
    int unit = 0;
    while (Math.abs(rest) >= 1000 && unit < units.length - 1) {
      rest /= 1000;
      unit++;
    }
    return number(rest) + " " + units[unit];
  }

  private static BigDecimal round(double value) {
    return BigDecimal.valueOf(value).round(new MathContext(3));
  }
}
