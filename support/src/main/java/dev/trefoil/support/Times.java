package dev.trefoil.support;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Moments and lengths of time, as people write them. */
public final class Times {
  private static final Pattern LENGTH =
      Pattern.compile("(?i)([0-9]{1,5}(?:\\.[0-9]{1,3})?) ?(ms|s|m|min|h|d)?");

  private Times() {}

  /** Reads a length of time such as "90s" or "7d". A bare number is seconds. */
  public static Duration parse(String text) {
    Matcher length = LENGTH.matcher(text.strip());
    if (!length.matches()) {
      throw new IllegalArgumentException(
          "'" + text + "' is not a length of time; write, say, 30s, 10m, 12h or 7d");
    }
    long unit =
        switch (length.group(2) == null ? "s" : length.group(2).toLowerCase(Locale.ROOT)) {
          case "ms" -> 1;
          case "s" -> 1000;
          case "h" -> 3_600_000;
          case "d" -> 86_400_000;
          default -> 60_000;
        };
    return Duration.ofMillis(
        new BigDecimal(length.group(1)).multiply(BigDecimal.valueOf(unit)).longValue());
  }

  /** Returns a measured time, to about three digits. */
  public static String measured(Duration time) {
    double millis = time.toNanos() / 1e6;
    return millis >= 999.5
        ? String.format(Locale.ROOT, "%.2f s", millis / 1000)
        : String.format(
            Locale.ROOT, millis < 10 ? "%.2f ms" : millis < 100 ? "%.1f ms" : "%.0f ms", millis);
  }

  /** Returns an estimate such as "about 3 min left". */
  public static String left(Duration remaining) {
    long seconds = remaining.toSeconds() + 1;
    return "about " + (seconds < 90 ? seconds + " s" : (seconds + 30) / 60 + " min") + " left";
  }

  /** Returns a moment's date and time in the local zone. */
  public static String full(Instant moment) {
    return Local.FULL.format(moment);
  }

  /** Returns a moment in the local zone: the time if it is today, and otherwise the date. */
  public static String brief(Instant moment) {
    ZoneId zone = ZoneId.systemDefault();
    boolean today = LocalDate.ofInstant(moment, zone).equals(LocalDate.now(zone));
    return (today ? Local.TIME : Local.DATE).format(moment);
  }

  /** Loading the time zones is slow, and most commands print no moment. */
  private static final class Local {
    static final DateTimeFormatter FULL = of("uuuu-MM-dd HH:mm:ss");
    static final DateTimeFormatter DATE = of("uuuu-MM-dd");
    static final DateTimeFormatter TIME = of("HH:mm:ss");

    private static DateTimeFormatter of(String pattern) {
      return DateTimeFormatter.ofPattern(pattern, Locale.ROOT).withZone(ZoneId.systemDefault());
    }
  }
}
