package dev.trefoil.lab.workbench;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Operation;
import dev.trefoil.curve.OperationCounts;
import dev.trefoil.curve.OperationListener;
import dev.trefoil.curve.Point;
import dev.trefoil.curve.Strategy;
import dev.trefoil.engine.Engine;
import dev.trefoil.formula.PointOperation;
import dev.trefoil.support.Cancellation;
import dev.trefoil.support.Failures;
import dev.trefoil.support.LaneReadiness;
import dev.trefoil.support.Meter;
import dev.trefoil.support.PaperThreads;
import dev.trefoil.support.Stopwatch;
import dev.trefoil.support.figures.Axis;
import dev.trefoil.support.figures.Chart;
import dev.trefoil.support.figures.Estimate;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Ink;
import dev.trefoil.support.figures.Series;
import dev.trefoil.threads.EngineKind;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The engines' times for one multiplication kP. They run one after another, so that none takes a
 * core from another. P is 2G, for which no engine has a table.
 *
 * @param withoutLanes why the lanes engine stays out, and what to do about it
 * @param tunedPath where the tuned engine computes, such as "in SIMD lanes"
 */
public record Race(List<Finisher> finishers, Optional<String> withoutLanes, String tunedPath) {
  /** A race that has not begun. */
  public static final Race NOT_RUN = new Race(List.of(), Optional.empty(), "");

  /** The reference comes first, because the others are told in terms of it. */
  public static final List<EngineKind> ENGINES =
      List.of(
          EngineKind.SEQUENTIAL,
          EngineKind.TUNED,
          EngineKind.LANES,
          EngineKind.WORKERS,
          EngineKind.THREADS);

  /** One engine's result. */
  public record Finisher(EngineKind engine, Stopwatch.Reading<Point> timing) {}

  /** Copies the finishers. */
  public Race {
    finishers = List.copyOf(finishers);
  }

  /**
   * Runs each engine for about {@code timeEach}, and at least once. Any lanes are warmed up first.
   *
   * @param standings hears the race so far, whenever an engine finishes
   */
  public static Race run(
      EllipticCurve curve,
      Strategy strategy,
      BigInteger k,
      Duration timeEach,
      Meter progress,
      Consumer<Race> standings) {
    Point point = curve.twice(curve.basePoint());
    OperationCounts counts = new OperationCounts();
    Engine.sequential(strategy, counts).multiply(point, k);
    long operations = Stream.of(PointOperation.values()).mapToLong(counts::of).sum();
    Race race = warmUp(curve, strategy, progress);
    // The BigInteger engines share their code, so the first alone would pay for compiling it.
    progress.begin("Warming up the sequential engine");
    Engine cold = Engine.sequential(strategy, operation -> Cancellation.check());
    Supplier<Point> rehearsal = () -> cold.multiply(point, k);
    Stopwatch.inTurns(List.of(rehearsal), timeEach, share -> {});
    for (EngineKind kind : race.engines()) {
      Lap lap = new Lap(kind, operations, progress);
      // Reporting an operation would add a good part to its time in lanes.
      try (Engine engine =
          kind.open(strategy, kind == EngineKind.LANES ? OperationListener.NONE : lap)) {
        Supplier<Point> work = () -> engine.multiply(point, k);
        race =
            race.with(
                new Finisher(
                    kind, Stopwatch.inTurns(List.of(work), timeEach, lap::timePassed).get(0)));
      }
      standings.accept(race);
    }
    return race;
  }

  private static Race warmUp(EllipticCurve curve, Strategy strategy, Meter progress) {
    progress.begin("Warming up the tuned engine");
    String tunedPath = LaneReadiness.settleTuned(curve);
    try {
      progress.begin("Warming up the lanes engine");
      LaneReadiness.warmUp(curve, strategy);
      return new Race(List.of(), Optional.empty(), tunedPath);
    } catch (IllegalArgumentException obstacle) {
      return new Race(List.of(), Optional.of(Failures.explain(obstacle)), tunedPath);
    }
  }

  private Race with(Finisher next) {
    return new Race(
        Stream.concat(finishers.stream(), Stream.of(next)).toList(), withoutLanes, tunedPath);
  }

  /** Returns the engines that take part, in their order. */
  public List<EngineKind> engines() {
    return ENGINES.stream()
        .filter(kind -> kind != EngineKind.LANES || withoutLanes.isEmpty())
        .toList();
  }

  /** Says what the times alone do not. */
  public String notes() {
    return "The tuned engine ran %s. %s".formatted(tunedPath, PaperThreads.counts());
  }

  /** Returns the reference engine's kP. */
  public Point product() {
    return finishers.get(0).timing().result();
  }

  /** Tells whether an engine gave the reference's point. */
  public boolean agrees(Finisher finisher) {
    return finisher.timing().result().equals(product());
  }

  /** Compares an engine's time with the reference's, such as "12× as fast". */
  public String against(Finisher finisher) {
    double ratio = finisher.timing().nanos() / finishers.get(0).timing().nanos();
    if (finisher.engine() == EngineKind.SEQUENTIAL) {
      return "the reference";
    }
    return ratio < 1
        ? Figures.shortNumber(1 / ratio) + "× as fast"
        : Figures.shortNumber(ratio) + "× as long";
  }

  /** Returns a bar for each engine that has finished. Their times lie orders of magnitude apart. */
  public Chart chart() {
    List<Estimate> times =
        finishers.stream().map(each -> new Estimate(each.timing().nanos(), Double.NaN)).toList();
    return Chart.bars(
        engines().stream().map(EngineKind::id).toList(),
        Axis.time("time for one multiplication", true),
        List.of(Series.measured("", Ink.BLUE, times)));
  }

  /** Reports the time that has passed or, during a first run that lasts, its operations. */
  private static final class Lap implements OperationListener {
    private final String what;
    private final int place;
    private final long operations;
    private final Meter progress;
    private final long start = System.nanoTime();
    private long done;
    private boolean ranOnce;

    Lap(EngineKind kind, long operations, Meter progress) {
      this.what = "Timing the " + kind + " engine";
      this.place = ENGINES.indexOf(kind);
      this.operations = operations;
      this.progress = progress;
    }

    @Override
    public void finished(Operation operation) {
      if (!ranOnce && System.nanoTime() - start > TimeUnit.MILLISECONDS.toNanos(300)) {
        report(Stopwatch.WHOLE * done / operations);
      }
      done++;
    }

    void timePassed(long share) {
      ranOnce = true;
      report(share);
    }

    private void report(long share) {
      progress.report(what, place * Stopwatch.WHOLE + share, ENGINES.size() * Stopwatch.WHOLE);
    }
  }
}
