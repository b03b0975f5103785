package dev.trefoil.jmh.parallel;

import static dev.trefoil.threads.EngineKind.SEQUENTIAL;
import static dev.trefoil.threads.EngineKind.THREADS;
import static dev.trefoil.threads.EngineKind.WORKERS;

import dev.trefoil.jmh.harness.HtmlPage;
import dev.trefoil.support.figures.Axis;
import dev.trefoil.support.figures.Chart;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Ink;
import dev.trefoil.support.figures.Series;
import dev.trefoil.support.figures.Table;
import dev.trefoil.threads.EngineKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** How large the operands must be before threads pay. */
record BreakEvenSection(Findings findings) {
  void write(HtmlPage page) {
    page.section("The break-even");
    page.paragraph(
        """
        A product's time grows with its operands, and a thread's price does not. This is the paper's
        doubling modulo ever larger numbers; curves in use have at most 521 bits. An engine wins
        where its whole error bar lies above 1×. Workers %s. Threads %s.
        """
            .formatted(firstWin(WORKERS), firstWin(THREADS)));
    List<Series> series = new ArrayList<>(series(WORKERS, Ink.BLUE));
    series.addAll(series(THREADS, Ink.AMBER));
    page.chart(
        "Speed-up of a doubling on "
            + Figures.count(findings.cores(), "core")
            + ", by operand size",
        Chart.lines(
            "bits", Plan.SIZES.stream().map(Figures::count).toList(), Axis.speedUp(true), series));
    Table table =
        new Table(
            0,
            "Bits",
            "Sequential",
            "Threads",
            "Workers",
            "Speed-up, threads",
            "Speed-up, workers");
    for (int bits : Plan.SIZES) {
      table.row(
          Figures.count(bits),
          Figures.time(findings.time(SizeBenchmark.of(bits, SEQUENTIAL))),
          Figures.time(findings.time(SizeBenchmark.of(bits, THREADS))),
          Figures.time(findings.time(SizeBenchmark.of(bits, WORKERS))),
          Figures.ratio(findings.speedUpAt(bits, THREADS)),
          Figures.ratio(findings.speedUpAt(bits, WORKERS)));
    }
    page.table(table);
  }

  private String firstWin(EngineKind engine) {
    Optional<Integer> ahead = findings.firstAhead(engine);
    Optional<Integer> win = findings.firstWin(engine);
    String wins =
        win.map(bits -> "first win at " + Figures.count(bits) + " bits")
            .orElse("win at none of these sizes");
    return ahead.isEmpty() || ahead.equals(win)
        ? wins
        : wins
            + ", though they are ahead within the error at "
            + Figures.count(ahead.get())
            + " bits";
  }

  private List<Series> series(EngineKind engine, Ink ink) {
    return List.of(
        Series.computed(
            engine + ", by the model",
            ink,
            Plan.SIZES.stream()
                .map(bits -> Findings.predicted(findings.modelAt(bits), engine, findings.cores()))
                .toList()),
        Series.measured(
            engine.id(),
            ink,
            Plan.SIZES.stream().map(bits -> findings.speedUpAt(bits, engine)).toList()));
  }
}
