package dev.trefoil.support.figures;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.LongStream;

/** Round numbers for an axis. */
public final class Ticks {
  private Ticks() {}

  /** Returns at most about {@code most} multiples of 1, 2 or 5 times a power of ten. */
  public static List<BigDecimal> between(double low, double high, double most) {
    double least = (high - low) / Math.max(2, most);
    int exponent = (int) Math.floor(Math.log10(least));
    double leading = least / Math.pow(10, exponent);
    int digit = leading <= 1 ? 1 : leading <= 2 ? 2 : leading <= 5 ? 5 : 10;
    BigDecimal step = BigDecimal.valueOf(digit, -exponent);
    return LongStream.rangeClosed(
            (long) Math.ceil(low / step.doubleValue()),
            (long) Math.floor(high / step.doubleValue()))
        .mapToObj(i -> step.multiply(BigDecimal.valueOf(i)).stripTrailingZeros())
        .toList();
  }
}
