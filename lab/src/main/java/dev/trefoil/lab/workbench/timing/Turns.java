package dev.trefoil.lab.workbench.timing;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** Times rivals in turns, for a chosen time. It is rough; the benchmarks are the careful way. */
public final class Turns {
  /** All of the time, in the unit of the reports. */
  public static final long WHOLE = 1000;

  /** The median time of some runs, and what the last of them gave. */
  public record Timing<T>(long nanos, int runs, T result) {}

  private Turns() {}

  /**
   * Runs the rivals in turn, so that drift meets them alike, until the time is up and at least
   * once. Rounds that end in the first half are a warm-up and do not count.
   *
   * @param permille hears how much of the time has passed, up to {@link #WHOLE}, after each round
   */
  public static <T> List<Timing<T>> time(
      List<Supplier<T>> rivals, Duration time, LongConsumer permille) {
    List<LongStream.Builder> samples = rivals.stream().map(rival -> LongStream.builder()).toList();
    List<T> results = new ArrayList<>();
    long[] round = new long[rivals.size()];
    long start = System.nanoTime();
    double passed = 0;
    while (passed < 1) {
      results.clear();
      for (int i = 0; i < round.length; i++) {
        long before = System.nanoTime();
        results.add(rivals.get(i).get());
        round[i] = System.nanoTime() - before;
      }
      passed = (double) (System.nanoTime() - start) / Math.max(1, time.toNanos());
      for (int i = 0; i < round.length && passed >= 0.5; i++) {
        samples.get(i).add(round[i]);
      }
      permille.accept((long) (WHOLE * Math.min(1, passed)));
    }
    List<Timing<T>> timings = new ArrayList<>();
    for (int i = 0; i < round.length; i++) {
      long[] sorted = samples.get(i).build().sorted().toArray();
      timings.add(
          new Timing<>(Math.max(1, sorted[sorted.length / 2]), sorted.length, results.get(i)));
    }
    return timings;
  }
}
