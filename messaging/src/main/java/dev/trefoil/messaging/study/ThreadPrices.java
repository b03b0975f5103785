package dev.trefoil.messaging.study;

import dev.trefoil.curve.Point;
import dev.trefoil.engine.Engine;
import dev.trefoil.formula.LevelRunner;
import dev.trefoil.support.PaperThreads;
import dev.trefoil.support.Stopwatch;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.threads.EngineKind;
import java.math.BigInteger;
import java.util.function.Supplier;

/**
 * Why the paper's design loses, in nanoseconds on this side's machine.
 *
 * @param thread starting and joining an idle thread, as one of a level of four
 * @param product one 256-bit product on {@code BigInteger}, with its reduction
 * @param doubling a homogeneous doubling on the sequential engine
 * @param doublingOnProductThreads the same with threads for the products only
 */
public record ThreadPrices(
    double thread, double product, double doubling, double doublingOnProductThreads) {
  private static final int LEVEL = 4;

  /** Measures them roughly, in under a second. An interrupt cancels it. */
  static ThreadPrices measure() {
    StudyOptions paper = StudyOptions.paper();
    BigInteger p = paper.curve().p();
    Engine sequential = Engine.sequential(paper.strategy());
    Point point = sequential.twice(paper.curve().basePoint());
    try (LevelRunner threads = EngineKind.THREADS.openRunner();
        Engine cheapest = PaperThreads.forProductsOnly(paper.strategy())) {
      Supplier<LevelRunner> idleLevel =
          () -> {
            threads.run(LEVEL, true, step -> {});
            return threads;
          };
      return new ThreadPrices(
          Stopwatch.nanos(idleLevel) / LEVEL,
          Stopwatch.nanos(() -> point.projectiveX().multiply(point.projectiveY()).mod(p)),
          Stopwatch.nanos(() -> sequential.twice(point)),
          Stopwatch.nanos(() -> cheapest.twice(point)));
    }
  }

  /** Says what a thread costs against the product that it is started for. */
  public String cause() {
    return "Starting and joining a thread takes %s here, and the product that it computes %s: the thread costs %s products."
        .formatted(Figures.time(thread), Figures.time(product), Figures.number(thread / product));
  }

  /** Says how many threads the paper and we start, and what the fewest would gain. */
  public String cheapestReading() {
    return "%s With threads for the products only, a doubling here is %s than on the sequential engine."
        .formatted(PaperThreads.counts(), Figures.compared(doubling / doublingOnProductThreads));
  }
}
