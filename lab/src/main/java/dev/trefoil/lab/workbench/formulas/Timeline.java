package dev.trefoil.lab.workbench.formulas;

import dev.trefoil.formula.LevelRunner;
import dev.trefoil.internal.formulas.Evaluation;
import dev.trefoil.internal.formulas.Schedule;
import dev.trefoil.internal.formulas.Step;
import dev.trefoil.support.Meter;
import dev.trefoil.support.Stopwatch;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.threads.EngineKind;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Which thread computed each step of one real run, and when. Times are nanoseconds from its start.
 *
 * @param threads the names of the threads, the caller first
 * @param levelEnds when the caller had each level's results
 */
public record Timeline(List<String> threads, List<Span> spans, List<Long> levelEnds) {
  private static final int RUNS = 9;
  private static final Duration WARM_UP = Duration.ofMillis(40);

  /** One step, with the indexes of its level and thread. */
  public record Span(Step step, int level, int thread, long start, long end) {}

  private record Stamp(Thread thread, long start, long end) {}

  /** Warms up, runs a schedule nine times on an engine, and returns the run of median length. */
  public static Timeline record(
      Schedule schedule, Specimen sample, EngineKind engine, Meter progress) {
    Supplier<Timeline> practice = () -> once(schedule, sample, LevelRunner.SEQUENTIAL);
    Stopwatch.inTurns(List.of(practice), WARM_UP, share -> {});
    List<Timeline> runs = new ArrayList<>();
    try (LevelRunner runner = engine.openRunner()) {
      while (runs.size() < RUNS) {
        progress.report("Running the schedule", runs.size(), RUNS);
        runs.add(once(schedule, sample, runner));
      }
    }
    runs.sort(Comparator.comparingLong(Timeline::nanos));
    return runs.get(RUNS / 2);
  }

  private static Timeline once(Schedule schedule, Specimen sample, LevelRunner runner) {
    Evaluation evaluation = sample.evaluation(schedule);
    Stamp[] stamps = new Stamp[schedule.formula().slots()];
    Consumer<Step> timed =
        step -> {
          long start = System.nanoTime();
          evaluation.execute(step);
          long end = System.nanoTime();
          stamps[step.target().slot()] = new Stamp(Thread.currentThread(), start, end);
        };
    long[] ends = new long[schedule.levels().size()];
    long origin = System.nanoTime();
    for (int level = 0; level < ends.length; level++) {
      schedule.levels().get(level).runOn(runner, timed);
      ends[level] = System.nanoTime() - origin;
    }
    Map<Thread, Integer> rows = new HashMap<>(Map.of(Thread.currentThread(), 0));
    List<Span> spans = new ArrayList<>();
    for (int level = 0; level < ends.length; level++) {
      for (Step step : schedule.levels().get(level).steps()) {
        Stamp stamp = stamps[step.target().slot()];
        rows.putIfAbsent(stamp.thread(), rows.size());
        int row = Objects.requireNonNull(rows.get(stamp.thread()));
        spans.add(new Span(step, level, row, stamp.start() - origin, stamp.end() - origin));
      }
    }
    return new Timeline(
        IntStream.range(0, rows.size()).mapToObj(i -> i == 0 ? "caller" : "thread " + i).toList(),
        List.copyOf(spans),
        LongStream.of(ends).boxed().toList());
  }

  /** Returns the length of the run. */
  public long nanos() {
    return Math.max(1, levelEnds.get(levelEnds.size() - 1));
  }

  /** Returns when the caller began to hand a level out. */
  public long levelStart(int level) {
    return level == 0 ? 0 : levelEnds.get(level - 1);
  }

  /** Compares the length of the run with the time that its steps took, added up. */
  public String summary() {
    long arithmetic = spans.stream().mapToLong(span -> span.end() - span.start()).sum();
    return Figures.shortTime(nanos())
        + (threads.size() == 1
            ? " on the caller alone"
            : " with " + Figures.count(threads.size() - 1L, "thread") + " beside the caller")
        + ", for "
        + Figures.shortTime(arithmetic)
        + " of arithmetic";
  }
}
