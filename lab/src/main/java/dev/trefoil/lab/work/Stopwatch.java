package dev.trefoil.lab.work;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Objects;
import java.util.function.Supplier;

/** Rough times for the lab's commands. {@code trefoil bench studies} gives error bars. */
public final class Stopwatch {
  private static final int ROUNDS = 5;
  private static final long ROUND_NANOS = 10_000_000;
  private static final long LONG_CALL_NANOS = 200_000_000;

  /** Holds each result, so that the compiler cannot drop the work. */
  private static Object sink = "";

  private Stopwatch() {}

  /** Returns the nanoseconds of a call: the best of five short rounds, or one long call. */
  public static double nanos(Supplier<?> work) {
    double best = Double.POSITIVE_INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
      long start = System.nanoTime();
      long calls = 0;
      do {
        Progress.checkCancelled();
        for (long batch = calls / 2 + 1; batch > 0; batch--, calls++) {
          sink = work.get();
        }
      } while (System.nanoTime() - start < ROUND_NANOS);
      best = Math.min(best, (double) (System.nanoTime() - start) / calls);
      if (best > LONG_CALL_NANOS) {
        break;
      }
    }
    Objects.requireNonNull(sink);
    return best;
  }

  /** Returns three significant digits with no unit or grouping, which a spreadsheet can read. */
  public static String figure(double value) {
    return BigDecimal.valueOf(value).round(new MathContext(3)).toPlainString();
  }
}
