package dev.trefoil.support;

import dev.trefoil.support.figures.Estimate;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.function.Supplier;

/** Rough times for the lab and the workbench. {@code trefoil bench} is the careful way. */
public final class Stopwatch {
  /** All of the time, in the unit of the reports. */
  public static final long WHOLE = 1000;

  private static final Duration READING = Duration.ofMillis(20);
  private static final Duration ROUND = Duration.ofMillis(300);
  private static final int MOST_READINGS = 12;

  /** A reading below this share of the best so far shows that the JIT is still at work. */
  private static final double STILL_FALLING = 0.9;

  /** A turn repeats its call until it lasts this long, beside which reading the clock is small. */
  private static final long LEAST_TURN_NANOS = 20_000;

  /** A call longer than this has warmed itself up. */
  private static final long LONG_CALL_NANOS = 200_000_000;

  /** How {@link #compare} measures, for the reader of its results. */
  public static final String METHOD =
      "Times are rough: among the fastest of a few short rounds, ± the distance to the next ones.";

  /** The median time of a call, how many calls counted, and what the last of them gave. */
  public record Reading<T>(double nanos, long runs, T result) {}

  private Stopwatch() {}

  /** Returns the nanoseconds of one call, without any warm-up. */
  public static double once(Runnable work) {
    long start = System.nanoTime();
    work.run();
    return (double) (System.nanoTime() - start);
  }

  /** Returns the nanoseconds of a call: the best of short readings, taken until two gain little. */
  public static <T> double nanos(Supplier<T> work) {
    double best = Double.POSITIVE_INFINITY;
    int steady = 0;
    for (int i = 0; i < MOST_READINGS && steady < 2; i++) {
      double reading = inTurns(List.of(work), READING, share -> {}).get(0).nanos();
      steady = reading < STILL_FALLING * best ? 0 : steady + 1;
      best = Math.min(best, reading);
      if (best > LONG_CALL_NANOS) {
        break;
      }
    }
    return best;
  }

  /**
   * Times rivals of about the same size in turns, for some rounds. Each gets the {@link
   * Estimate#undisturbed} time of its rounds.
   */
  public static <K> Map<K, Estimate> compare(
      Map<K, Supplier<?>> rivals, int rounds, String stage, Meter progress) {
    List<K> keys = List.copyOf(rivals.keySet());
    List<Supplier<Object>> work = new ArrayList<>();
    rivals.values().forEach(each -> work.add(each::get));
    List<List<Reading<Object>>> readings = new ArrayList<>();
    while (readings.size() < rounds) {
      readings.add(
          inTurns(
              work,
              ROUND,
              share -> progress.report(stage, readings.size() * WHOLE + share, rounds * WHOLE)));
    }
    Map<K, Estimate> times = new HashMap<>();
    for (K key : keys) {
      int index = times.size();
      times.put(
          key,
          Estimate.undisturbed(readings.stream().map(round -> round.get(index).nanos()).toList()));
    }
    return times;
  }

  /**
   * Runs the rivals in turn, so that drift meets them alike, until the time is up and at least
   * once. Rounds that end in the first half are a warm-up and do not count. An interrupt cancels
   * it.
   *
   * @param permille hears how much of the time has passed, up to {@link #WHOLE}, after each round
   */
  public static <T> List<Reading<T>> inTurns(
      List<Supplier<T>> rivals, Duration time, LongConsumer permille) {
    List<Runner<T>> runners = rivals.stream().map(Runner::new).toList();
    List<T> results = new ArrayList<>();
    long start = System.nanoTime();
    double passed = 0;
    while (passed < 1) {
      Cancellation.check();
      results.clear();
      runners.forEach(runner -> results.add(runner.takeTurn()));
      passed = (double) (System.nanoTime() - start) / Math.max(1, time.toNanos());
      for (Runner<T> runner : runners) {
        runner.endRound(passed >= 0.5);
      }
      permille.accept((long) (WHOLE * Math.min(1, passed)));
    }
    List<Reading<T>> readings = new ArrayList<>();
    for (Runner<T> runner : runners) {
      readings.add(runner.reading(results.get(readings.size())));
    }
    return readings;
  }

  private static final class Runner<T> {
    private final Supplier<T> work;
    private final List<Double> samples = new ArrayList<>();

    /** Takes each result, so that the compiler cannot drop the work. */
    private final Object[] sink = new Object[2];

    private int calls = 1;
    private long turnNanos;
    private long runs;

    Runner(Supplier<T> work) {
      this.work = work;
    }

    T takeTurn() {
      long before = System.nanoTime();
      for (int i = 1; i < calls; i++) {
        sink[i & 1] = work.get();
      }
      T result = work.get();
      turnNanos = Math.max(1, System.nanoTime() - before);
      return result;
    }

    void endRound(boolean counts) {
      if (counts) {
        samples.add((double) turnNanos / calls);
        runs += calls;
      }
      if (turnNanos < LEAST_TURN_NANOS && calls < LEAST_TURN_NANOS) {
        calls *= 2;
      }
    }

    Reading<T> reading(T result) {
      return new Reading<>(Estimate.median(samples), runs, result);
    }
  }
}
