package dev.trefoil.jmh.harness;

import dev.trefoil.jmh.harness.RivalJobs.Lap;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Times cases that take turns in short slices, so that a machine's drift meets all of them alike.
 * JMH cannot do that, for it runs one case after another. Samples at the same place in two cases
 * come from the same moments, and so can be {@linkplain Result#rateOver compared in pairs}.
 */
public final class Turns {
  private record Entry(Case timed, Rival rival, String job) {}

  private final List<Entry> entries = new ArrayList<>();
  private final Duration slice;

  /** Gives each case turns of this length, or of one call if that is longer. */
  public Turns(Duration slice) {
    this.slice = slice;
  }

  /** Adds a case. */
  public void add(Case timed, Rival rival, String job) {
    entries.add(new Entry(timed, rival, job));
  }

  /** Warms the cases up, and adds a sample of each for each iteration, with its allocation. */
  public void measure(Timing timing, Results results) throws IOException {
    long nanos = Duration.ofMillis(timing.millis()).toNanos();
    for (Entry entry : entries) {
      entry.rival.run(entry.job, timing.warmUps() * nanos);
    }
    for (int i = 0; i < timing.iterations(); i++) {
      iteration(nanos).forEach((entry, lap) -> results.add(entry.timed, resultOf(lap)));
    }
  }

  private Map<Entry, Lap> iteration(long nanos) throws IOException {
    Map<Entry, Lap> laps = new LinkedHashMap<>();
    List<Entry> order = new ArrayList<>(entries);
    long spent = 0;
    while (spent < nanos * entries.size()) {
      for (Entry entry : order) {
        Lap lap = entry.rival.run(entry.job, Math.min(nanos, slice.toNanos()));
        laps.merge(entry, lap, Lap::plus);
        spent += lap.nanos();
      }
      // No case should always inherit the same neighbour's caches.
      Collections.shuffle(order);
    }
    return laps;
  }

  private static Result resultOf(Lap lap) {
    return new Result(
        List.of(lap.each()), Map.of("calls", (double) lap.calls(), "bytes", (double) lap.bytes()));
  }
}
