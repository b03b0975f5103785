package dev.trefoil.lab.alkhatib;

import static dev.trefoil.threads.EngineKind.SEQUENTIAL;
import static dev.trefoil.threads.EngineKind.THREADS;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Method;
import dev.trefoil.curve.Point;
import dev.trefoil.curve.Strategy;
import dev.trefoil.engine.Engine;
import dev.trefoil.lab.amdahl.PublishedFigures;
import dev.trefoil.support.Meter;
import dev.trefoil.support.PaperThreads;
import dev.trefoil.support.Stopwatch;
import dev.trefoil.support.figures.Axis;
import dev.trefoil.support.figures.Chart;
import dev.trefoil.support.figures.Claim;
import dev.trefoil.support.figures.Estimate;
import dev.trefoil.support.figures.Exhibit;
import dev.trefoil.support.figures.Rerun;
import dev.trefoil.support.figures.Series;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * Alkhatib and Aldalbahy's Figure 5 and Table 8, in seconds where their benchmark takes minutes.
 */
public final class AlkhatibFigures {
  /** On threads, a full-size scalar takes most of a second. */
  private static final BigInteger SHORT_SCALAR = BigInteger.valueOf(0x9e37_79b9L);

  private AlkhatibFigures() {}

  /** Times doublings and short multiplications, on one thread and on a thread for each step. */
  public static Rerun quick(int rounds, Meter progress) {
    EllipticCurve curve = EllipticCurve.named("dik256k1");
    List<String> ways = List.of(SEQUENTIAL.id(), THREADS.id(), PaperThreads.PRODUCTS_ONLY);
    List<Strategy> strategies = PublishedFigures.strategies();
    List<Strategy> projections = strategies.stream().filter(s -> s.method() == Method.NAF).toList();
    Map<List<?>, Supplier<?>> doublings = new LinkedHashMap<>();
    Map<List<?>, Supplier<?>> multiplications = new LinkedHashMap<>();
    for (Strategy strategy : strategies) {
      // None of these engines keeps a thread between calls, so none needs closing.
      List<Engine> engines =
          List.of(
              SEQUENTIAL.open(strategy),
              THREADS.open(strategy),
              PaperThreads.forProductsOnly(strategy));
      Point point = engines.get(0).twice(curve.basePoint());
      for (int i = 0; i < ways.size(); i++) {
        Engine engine = engines.get(i);
        List<?> key = List.of(strategy, ways.get(i));
        if (projections.contains(strategy)) {
          doublings.put(key, () -> engine.twice(point));
        }
        if (i < 2) {
          multiplications.put(key, () -> engine.multiply(point, SHORT_SCALAR));
        }
      }
    }
    Times whole =
        new Times(Stopwatch.compare(multiplications, rounds, "Timing multiplications", progress));
    Times once = new Times(Stopwatch.compare(doublings, rounds, "Timing doublings", progress));
    Chart byMethod =
        Chart.rows(
            strategies.stream().map(s -> s.projection() + ", " + s.method()).toList(),
            Axis.time("time for kP, with a k of 32 bits", true),
            whole.series(ways.subList(0, 2), strategies));
    Chart byProjection =
        Chart.bars(
            projections.stream().map(s -> s.projection().id()).toList(),
            Axis.time("time for one doubling", true),
            once.series(ways, projections));
    return new Rerun(
        List.of(
            Exhibit.of("Figure 5: time by method and projection", byMethod),
            Exhibit.of("Table 8: one doubling, sequential and on threads", byProjection)),
        claims(once, whole),
        Stopwatch.METHOD
            + " "
            + PaperThreads.counts()
            + " In SIMD lanes the design does gain: see Race. trefoil bench ciphers draws Figures 6 to 8.");
  }

  private static List<Claim> claims(Times once, Times whole) {
    Strategy best = PublishedFigures.BEST_THREADED;
    Estimate alone = once.of(best, SEQUENTIAL.id());
    double claimed = PublishedFigures.DOUBLING_SPEED_UP;
    return List.of(
        Claim.ratio(
            "Threads make a doubling twice as fast",
            claimed,
            alone.over(once.of(best, THREADS.id())),
            PublishedFigures.ABOUT_TWO),
        Claim.ratio(
            "The same, with threads for the products only",
            claimed,
            alone.over(once.of(best, PaperThreads.PRODUCTS_ONLY)),
            PublishedFigures.ABOUT_TWO),
        Claim.ratio(
            "Homogeneous NAF on threads beats sequential López–Dahab NAF",
            PublishedFigures.SEQUENTIAL_ENCRYPTION / PublishedFigures.THREADED_ENCRYPTION,
            whole
                .of(PublishedFigures.BEST_SEQUENTIAL, SEQUENTIAL.id())
                .over(whole.of(best, THREADS.id())),
            1));
  }

  private record Times(Map<List<?>, Estimate> all) {
    Estimate of(Strategy strategy, String way) {
      return Objects.requireNonNull(all.get(List.of(strategy, way)));
    }

    List<Series> series(List<String> ways, List<Strategy> strategies) {
      return Series.eachOf(ways, strategies, (way, strategy) -> of(strategy, way));
    }
  }
}
