package dev.trefoil.cli.messaging;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;

/** Lengths and points of time, as people write them. As a converter it reads "90s" or "7d". */
final class Times implements ITypeConverter<Duration> {
  private static final Pattern LENGTH =
      Pattern.compile("(?i)([0-9]{1,5}(?:\\.[0-9]{1,3})?) ?(ms|s|m|min|h|d)?");
  private static final DateTimeFormatter LOCAL =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT)
          .withZone(ZoneId.systemDefault());

  @Override
  public Duration convert(String text) {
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

  /** Returns a time in the user's zone. */
  static String local(Instant time) {
    return LOCAL.format(time);
  }

  /** Returns a measured time in milliseconds. */
  static String millis(Duration time) {
    return String.format(Locale.ROOT, "%,.3f ms", time.toNanos() / 1e6);
  }
}
