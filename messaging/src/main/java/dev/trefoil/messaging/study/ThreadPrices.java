package dev.trefoil.messaging.study;

import dev.trefoil.curve.Point;
import dev.trefoil.engine.Engine;
import dev.trefoil.formula.LevelRunner;
import dev.trefoil.support.PaperThreads;
import dev.trefoil.support.Stopwatch;
import dev.trefoil.support.figures.Chart;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Ink;
import dev.trefoil.threads.EngineKind;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Supplier;

/**
 * Why the paper's design loses, in nanoseconds on this side's machine.
 *
 * @param thread starting and joining an idle thread, as one of a level of four
 * @param product one 256-bit product on {@code BigInteger}, with its reduction
 * @param doubling a homogeneous doubling on the sequential engine
 * @param onThreads the same on the threads engine
 * @param onProductThreads the same with threads for the products only
 */
public record ThreadPrices(
    double thread, double product, double doubling, double onThreads, double onProductThreads) {
  private static final int LEVEL = 4;

  /** Measures them roughly, in about a second. An interrupt cancels it. */
  static ThreadPrices measure() {
    StudyOptions paper = StudyOptions.paper();
    BigInteger p = paper.curve().p();
    Engine sequential = Engine.sequential(paper.strategy());
    Point point = sequential.twice(paper.curve().basePoint());
    try (LevelRunner threads = EngineKind.THREADS.openRunner();
        Engine papers = EngineKind.THREADS.open(paper.strategy());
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
          Stopwatch.nanos(() -> papers.twice(point)),
          Stopwatch.nanos(() -> cheapest.twice(point)));
    }
  }

  /** Says what a thread costs against the product that it is started for. */
  public String cause() {
    return "Starting and joining a thread takes %s here, and the product that it computes %s: the thread costs %s products."
        .formatted(Figures.time(thread), Figures.time(product), Figures.number(thread / product));
  }

  /** Returns those two prices as bars. */
  public Chart chart() {
    return PaperComparison.bars(
        "time on this machine",
        List.of("one thread", "one product"),
        List.of(thread, product),
        Ink.AMBER);
  }

  /** Says how many threads the paper and we start, and what the fewest would gain. */
  public String cheapestReading() {
    return "%s Timed alone, that doubling is %s than the sequential one, and with threads for the products only %s."
        .formatted(
            PaperThreads.counts(),
            Figures.compared(doubling / onThreads),
            Figures.compared(doubling / onProductThreads));
  }
}
