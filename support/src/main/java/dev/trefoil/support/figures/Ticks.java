package dev.trefoil.support.figures;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Round numbers for an axis: about {@code most} at the most, in rising order. */
public final class Ticks {
  private Ticks() {}

  /** Returns the multiples of 1, 2 or 5 times a power of ten that lie in a range. */
  public static List<Double> between(double low, double high, double most) {
    BigDecimal step = step(high - low, most);
    double size = step.doubleValue();
    return multiples(step, Math.ceil(low / size), Math.floor(high / size));
  }

  /** Returns such multiples from 0 to the first above a positive value. */
  static List<Double> fromZero(double high, double most) {
    BigDecimal step = step(high, most);
    return multiples(step, 0, Math.floor(high / step.doubleValue()) + 1);
  }

  /** Returns powers of ten around a positive range, with their 2s and 5s if there is room. */
  static List<Double> logarithmic(double low, double high, double most) {
    int stride = rank(high) - rank(low) + 1 <= most ? 1 : 3;
    int first = Math.floorDiv(rank(low) - 1, stride);
    int last = Math.floorDiv(rank(Math.nextUp(high)) - 1, stride) + 1;
    return IntStream.rangeClosed(first, last)
        .mapToObj(i -> round(i * stride).doubleValue())
        .toList();
  }

  private static BigDecimal step(double range, double most) {
    return round(rank(range / Math.max(2, most)));
  }

  private static List<Double> multiples(BigDecimal step, double first, double last) {
    return LongStream.rangeClosed((long) first, (long) last)
        .mapToObj(i -> step.multiply(BigDecimal.valueOf(i)).doubleValue())
        .toList();
  }

  /** Ranks 0, 1, 2, 3, … are 1, 2, 5, 10, …, and rank −1 is 0.5. */
  private static BigDecimal round(int rank) {
    return BigDecimal.valueOf(
        List.of(1, 2, 5).get(Math.floorMod(rank, 3)), -Math.floorDiv(rank, 3));
  }

  /** Returns the rank of the least round number that is at least a positive value. */
  private static int rank(double value) {
    int rank = 3 * (int) Math.floor(Math.log10(value));
    while (round(rank).doubleValue() < value) {
      rank++;
    }
    return rank;
  }
}
