package dev.trefoil.jmh.parallel;

import static dev.trefoil.jmh.parallel.PointFormula.PAPERS_DOUBLING;
import static dev.trefoil.lab.amdahl.PublishedFigures.ABOUT_TWO;
import static dev.trefoil.support.figures.Verdicts.above;
import static dev.trefoil.support.figures.Verdicts.all;
import static dev.trefoil.support.figures.Verdicts.less;
import static dev.trefoil.threads.EngineKind.SEQUENTIAL;
import static dev.trefoil.threads.EngineKind.THREADS;
import static dev.trefoil.threads.EngineKind.WORKERS;
import static java.util.Comparator.comparingDouble;

import dev.trefoil.curve.Method;
import dev.trefoil.curve.Strategy;
import dev.trefoil.formula.Packing;
import dev.trefoil.formula.PointOperation;
import dev.trefoil.formula.Projection;
import dev.trefoil.jmh.harness.HtmlPage;
import dev.trefoil.lab.amdahl.PublishedFigures;
import dev.trefoil.support.figures.Estimate;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Table;
import dev.trefoil.threads.EngineKind;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** The paper's claims, each with a verdict from this run. */
record PaperClaims(Findings findings) {

  void write(HtmlPage page) {
    Table table = new Table(3, "The paper's claim", "Verdict", "Measured");
    speedUps(table);
    rankings(table);
    page.table(table);
    page.note(
        """
        Each time is a case's fastest sample, and ± the distance to its second fastest.
        A claim holds or fails only when the error bars do not overlap. Twice as fast is taken as at
        least 1.8×. Rankings are among the paper's own three projections and three methods.
        The paper prints no addition formulas, so rankings depend on Trefoil's.
        """);
  }

  private void speedUps(Table table) {
    Estimate threads = findings.speedUp(PAPERS_DOUBLING::on, THREADS);
    table.row(
        "Threads do make a doubling twice as fast.",
        above(threads, ABOUT_TWO),
        "%s on %s; with workers, %s. Projected for the paper's 4 cores: %s and %s."
            .formatted(
                Figures.ratio(threads),
                Figures.count(findings.cores(), "core"),
                Figures.ratio(findings.speedUp(PAPERS_DOUBLING::on, WORKERS)),
                Figures.ratio(Findings.predicted(findings.model(PAPERS_DOUBLING), THREADS, 4)),
                Figures.ratio(Findings.predicted(findings.model(PAPERS_DOUBLING), WORKERS, 4))));
    if (findings.hasLanes()) {
      Estimate lanes = findings.speedUpInLanes(PAPERS_DOUBLING);
      table.row(
          "Four parallel multipliers (4-PM) beat one.",
          above(lanes, 1),
          "As SIMD lanes, they run its doubling " + Figures.ratio(lanes) + " as fast.");
    }
    Estimate bound = findings.timedBound(PAPERS_DOUBLING);
    table.row(
        "By Amdahl's law, four multipliers could make a doubling twice as fast.",
        above(bound, ABOUT_TWO),
        "The bound from timed operations is " + Figures.ratio(bound) + ", if threads were free.");
    Estimate threaded = encryption(THREADS, PublishedFigures.BEST_THREADED);
    Estimate sequential = encryption(SEQUENTIAL, PublishedFigures.BEST_SEQUENTIAL);
    Estimate cheapest = findings.timeIfAny(Plan.CHEAPEST_ENCRYPTION);
    table.row(
        "Threaded encryption (homogeneous, 7.900 ms) beats sequential (López–Dahab, 12.961 ms).",
        less(threaded, sequential),
        "Threaded %s, sequential %s.%s"
            .formatted(
                Figures.time(threaded),
                Figures.time(sequential),
                Double.isNaN(cheapest.value())
                    ? ""
                    : " With threads for the products only, " + Figures.time(cheapest) + "."));
  }

  private void rankings(Table table) {
    List<Estimate> byMethod =
        PublishedFigures.METHODS.stream().map(m -> encryption(SEQUENTIAL, homogeneous(m))).toList();
    table.row(
        "NAF is fastest, the binary method second and the ladder last.",
        all(
            List.of(
                less(byMethod.get(0), byMethod.get(1)), less(byMethod.get(1), byMethod.get(2)))),
        "%s, %s and %s (sequential, homogeneous)."
            .formatted(byMethod.stream().map(Figures::time).toArray()));
    Estimate affine = encryption(SEQUENTIAL, new Strategy(Projection.AFFINE, Method.NAF));
    table.row(
        "Projective coordinates beat affine ones, which need inversions.",
        less(byMethod.get(0), affine),
        "Homogeneous %s, affine %s (sequential, NAF)."
            .formatted(Figures.time(byMethod.get(0)), Figures.time(affine)));
    leader(
        table,
        "Sequentially, Jacobian coordinates may double fastest.",
        doubling(Projection.JACOBIAN),
        PublishedFigures.PROJECTIONS.stream().map(PaperClaims::doubling).toList(),
        formula -> findings.time(formula.on(SEQUENTIAL)),
        formula -> ReportNames.of(formula.projection(), formula.packing()));
    leader(
        table,
        "Sequentially, López–Dahab with NAF encrypts fastest.",
        PublishedFigures.BEST_SEQUENTIAL,
        PublishedFigures.strategies(),
        strategy -> encryption(SEQUENTIAL, strategy),
        ReportNames::of);
    if (PublishedFigures.strategies().stream().allMatch(s -> encryption(THREADS, s).value() > 0)) {
      leader(
          table,
          "With threads, homogeneous with NAF encrypts fastest.",
          PublishedFigures.BEST_THREADED,
          PublishedFigures.strategies(),
          strategy -> encryption(THREADS, strategy),
          ReportNames::of);
    }
  }

  /** Adds the claim that one candidate takes less time than all the others. */
  private static <T> void leader(
      Table table,
      String claim,
      T claimed,
      List<T> candidates,
      Function<T, Estimate> time,
      Function<T, String> name) {
    List<T> rivals = candidates.stream().filter(each -> !each.equals(claimed)).toList();
    T best = Collections.min(rivals, comparingDouble(each -> time.apply(each).value()));
    table.row(
        claim,
        all(rivals.stream().map(rival -> less(time.apply(claimed), time.apply(rival))).toList()),
        "%s; the best of the others (%s) takes %s."
            .formatted(
                Figures.time(time.apply(claimed)),
                name.apply(best),
                Figures.time(time.apply(best))));
  }

  private Estimate encryption(EngineKind engine, Strategy strategy) {
    return findings.protocol(Plan.ENCRYPTION, engine, strategy);
  }

  private static Strategy homogeneous(Method method) {
    return new Strategy(Projection.HOMOGENEOUS, method);
  }

  private static PointFormula doubling(Projection projection) {
    return new PointFormula(PointOperation.DOUBLING, projection, Packing.PAPER);
  }
}
