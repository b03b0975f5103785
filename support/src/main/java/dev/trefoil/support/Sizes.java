package dev.trefoil.support;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sizes as people write them: 1 kB is 1,000 bytes and 1 KiB is 1,024. */
public final class Sizes {
  private static final String PREFIXES = "kMGTPE";
  private static final Pattern SIZE =
      Pattern.compile("(?i)([0-9]{1,18}(?:\\.[0-9]{1,9})?) ?(?:([kmgt])(i?))?b?");

  private Sizes() {}

  /** Returns, for example, "512 B" or "1.5 GB". */
  public static String format(long bytes) {
    if (bytes < 1000) {
      return bytes + " B";
    }
    int prefix = 0;
    double value = bytes / 1000.0;
    for (; value >= 999.95; value /= 1000) {
      prefix++;
    }
    return String.format(Locale.ROOT, "%.1f %cB", value, PREFIXES.charAt(prefix));
  }

  /** Reads, for example, "4096", "500M", "1.5GB" or "2 GiB". */
  public static long parse(String text) {
    Matcher size = SIZE.matcher(text.strip());
    if (!size.matches()) {
      throw new IllegalArgumentException("'" + text + "' is not a size; write, say, 500MB or 2GB");
    }
    BigDecimal bytes = new BigDecimal(size.group(1));
    if (size.group(2) != null) {
      int power = "kmgt".indexOf(size.group(2).toLowerCase(Locale.ROOT)) + 1;
      bytes = bytes.multiply(BigDecimal.valueOf(size.group(3).isEmpty() ? 1000 : 1024).pow(power));
    }
    return bytes.min(BigDecimal.valueOf(Long.MAX_VALUE / 4)).longValue();
  }
}
