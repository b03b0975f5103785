package dev.trefoil.jmh.parallel;

import static dev.trefoil.threads.EngineKind.SEQUENTIAL;
import static dev.trefoil.threads.EngineKind.THREADS;
import static dev.trefoil.threads.EngineKind.WORKERS;

import dev.trefoil.jmh.harness.HtmlPage;
import dev.trefoil.lab.amdahl.Amdahl;
import dev.trefoil.lab.amdahl.PublishedFigures;
import dev.trefoil.support.PaperThreads;
import dev.trefoil.support.figures.Axis;
import dev.trefoil.support.figures.Chart;
import dev.trefoil.support.figures.Estimate;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Ink;
import dev.trefoil.support.figures.Series;
import dev.trefoil.support.figures.Table;
import dev.trefoil.threads.EngineKind;
import java.util.List;

/** Doubling, addition and tripling, measured on each engine. */
record OperationsSection(Findings findings) {
  void write(HtmlPage page) {
    List<PointFormula> formulas = PointFormula.all();
    List<String> names = formulas.stream().map(ReportNames::of).toList();
    String cores = Figures.count(findings.cores(), "core");
    Series workers = Series.measured("workers", Ink.BLUE, speedUps(WORKERS));
    Series threads = Series.measured("threads", Ink.AMBER, speedUps(THREADS));
    Series bound =
        Series.computed(
            "timed bound for " + cores, Ink.MUTED, formulas.stream().map(this::bound).toList());

    page.section("Point operations");
    page.paragraph(
        """
        This redoes the paper's Tables 8 and 9, with tripling and the three-level doubling added.
        Workers beat one thread by more than the error on %d of the %d formulas, and threads on %d.
        """
            .formatted(wins(WORKERS), formulas.size(), wins(THREADS)));
    page.chart(
        "Table 9: measured speed-up on " + cores,
        Chart.rows(names, Axis.speedUp(true), List.of(threads, workers, bound)));
    page.chart(
        "Table 9, closer up: the speed-up of workers",
        Chart.rows(names, Axis.speedUp(false), List.of(workers, bound)));
    page.table(table(cores));
    page.note(
        """
        The last row is the paper's. Its published application subtracts 193,100 ns for each thread
        from the times that it shows, which the paper does not mention. Nothing is subtracted here.
        %s "Products only" is the cheapest reading of its design, which leaves the sums on the
        calling thread.
        """
            .formatted(PaperThreads.counts()));
  }

  private Table table(String cores) {
    Table table =
        new Table(
            1,
            "Formula",
            "Sequential",
            "Threads",
            "Workers",
            "Speed-up, threads",
            "Products only",
            "Speed-up, workers",
            "Bound, " + cores);
    for (PointFormula formula : PointFormula.all()) {
      table.row(
          ReportNames.of(formula),
          Figures.time(findings.time(formula.on(SEQUENTIAL))),
          Figures.time(findings.time(formula.on(THREADS))),
          Figures.time(findings.time(formula.on(WORKERS))),
          Figures.ratio(findings.speedUp(formula::on, THREADS)),
          Figures.ratio(findings.cheapestSpeedUp(formula)),
          Figures.ratio(findings.speedUp(formula::on, WORKERS)),
          Figures.ratio(bound(formula)));
    }
    return table.row(
        "the paper: doubling, homogeneous",
        Figures.time(PublishedFigures.SEQUENTIAL_DOUBLING),
        Figures.time(PublishedFigures.THREADED_DOUBLING),
        Figures.NONE,
        Figures.ratio(PublishedFigures.DOUBLING_SPEED_UP),
        Figures.NONE,
        Figures.NONE,
        Figures.NONE);
  }

  private List<Estimate> speedUps(EngineKind engine) {
    return PointFormula.all().stream().map(each -> findings.speedUp(each::on, engine)).toList();
  }

  private long wins(EngineKind engine) {
    return speedUps(engine).stream().filter(speedUp -> speedUp.low() > 1).count();
  }

  private double bound(PointFormula formula) {
    return Amdahl.speedUp(findings.model(formula).serialFraction(), findings.cores());
  }
}
