package dev.trefoil.jmh.parallel;

import static dev.trefoil.threads.EngineKind.SEQUENTIAL;
import static dev.trefoil.threads.EngineKind.THREADS;
import static dev.trefoil.threads.EngineKind.WORKERS;

import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.HtmlPage;
import dev.trefoil.support.figures.Axis;
import dev.trefoil.support.figures.Chart;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Ink;
import dev.trefoil.support.figures.Series;
import dev.trefoil.support.figures.Table;
import dev.trefoil.threads.EngineKind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The same threads with more to do at a time. */
record GrainsSection(Findings findings) {
  void write(HtmlPage page) {
    Map<String, Function<EngineKind, Case>> grains = new LinkedHashMap<>();
    grains.put("Products of one doubling (the paper)", PointFormula.PAPERS_DOUBLING::on);
    for (Grain grain : Grain.values()) {
      grains.put(grain.title(), grain::on);
    }
    page.section("Coarser grains");
    page.paragraph(
        """
        A thread's price matters less when each thread gets more to do. The right-to-left method and
        the ladder have an addition and a doubling that do not need each other. A verification has
        two multiplications, uG and vQ. And separate operations share nothing: here each core gets
        %d scalar multiplications. Each row is compared with the same job on one thread.
        """
            .formatted(GrainBenchmark.SHARE));
    page.chart(
        "Speed-up on "
            + Figures.count(findings.cores(), "core")
            + ", from the finest grain to the coarsest",
        Chart.rows(
            List.copyOf(grains.keySet()),
            Axis.speedUp(false),
            List.of(series(grains, THREADS, Ink.AMBER), series(grains, WORKERS, Ink.BLUE))));
    Table table = new Table(1, "Grain", "One thread", "Speed-up, threads", "Speed-up, workers");
    grains.forEach(
        (name, on) ->
            table.row(
                name,
                Figures.time(findings.time(on.apply(SEQUENTIAL))),
                Figures.ratio(findings.speedUp(on, THREADS)),
                Figures.ratio(findings.speedUp(on, WORKERS))));
    page.table(table);
    page.note(
        """
        The last two rows use the tuned engine, %s, and the others BigInteger. The tuned engine's halves
        are unequal, since uG comes from a table, and on one thread it computes both in a single
        pass. Trefoil's Batch splits by whole operations; trefoil bench batch measures it.
        """
            .formatted(findings.tunedPath()));
  }

  private Series series(
      Map<String, Function<EngineKind, Case>> grains, EngineKind engine, Ink ink) {
    return Series.measured(
        engine.id(),
        ink,
        grains.values().stream().map(on -> findings.speedUp(on, engine)).toList());
  }
}
