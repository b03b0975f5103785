package dev.trefoil.jmh.parallel;

import static dev.trefoil.threads.EngineKind.THREADS;
import static dev.trefoil.threads.EngineKind.WORKERS;

import dev.trefoil.jmh.harness.HtmlPage;
import dev.trefoil.lab.amdahl.CostModel;
import dev.trefoil.lab.amdahl.ThreadCosts;
import dev.trefoil.support.figures.Estimate;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Table;
import dev.trefoil.support.figures.Verdicts;
import dev.trefoil.threads.EngineKind;
import java.util.ArrayList;
import java.util.List;

/** What threads cost, how well that explains the measurements, and what more cores would give. */
record ModelSection(Findings findings) {
  private static final double TOLERANCE = 0.25;

  private record Row(String name, CostModel model, Estimate measured) {}

  void write(HtmlPage page) {
    page.section("A model with the cost of threads");
    page.paragraph(
        """
        Amdahl's law leaves out what threads cost. In this model a level takes as long as its
        busiest core, plus that price. The threads engine pays one start for each step and one join
        for each level. The workers engine pays one hand-over for each level of two or more
        products. The prices were measured apart from any formula, so nothing is fitted to the
        speed-ups that the model predicts. Start and join are the slope and the intercept of a line
        through the last five rows.
        """);
    page.table(prices());
    page.paragraph(handOverRange());
    write(page, THREADS, "Threads");
    write(page, WORKERS, "Workers");
    page.note(
        """
        The last two columns are projections, not measurements. They keep the measured prices, but
        more workers mean more hand-overs for each level, and more cores may start threads sooner.
        """);
  }

  private String handOverRange() {
    List<Double> samples =
        findings.results().get(HandOverBenchmark.CASE).samples().stream().sorted().toList();
    double fast = samples.get(samples.size() / 10);
    double slow = samples.get(samples.size() - 1 - samples.size() / 10);
    return """
    The hand-over's price depends on which cores the two threads get, and on whether those share a
    cache. Without the highest and lowest tenth, its samples ran from %s to %s. At those two prices
    the model puts the workers' homogeneous doubling at %s and at %s. The tables use the
    price above.
    """
        .formatted(Figures.time(fast), Figures.time(slow), doublingAt(fast), doublingAt(slow));
  }

  private String doublingAt(double handOver) {
    CostModel mean = findings.model(PointFormula.PAPERS_DOUBLING);
    ThreadCosts costs = new ThreadCosts(mean.threads().start(), mean.threads().join(), handOver);
    CostModel model = new CostModel(mean.schedule(), mean.steps(), costs);
    return Figures.ratio(Findings.predicted(model, WORKERS, findings.cores()));
  }

  private Table prices() {
    ThreadCosts costs = findings.threadCosts();
    double product = findings.model(PointFormula.PAPERS_DOUBLING).steps().product();
    Table table = new Table(1, "What", "Time", "In 256-bit products");
    addPrice(table, "One 256-bit product, with its reduction", product, product);
    addPrice(table, "Handing a number to a worker and getting one back", costs.handOver(), product);
    addPrice(table, "Start: what each new thread adds to a level", costs.start(), product);
    addPrice(table, "Join: what a level of new threads takes besides", costs.join(), product);
    for (int size : Plan.GROUP_SIZES) {
      double group = findings.time(StartBenchmark.of(size)).value();
      String threads = Figures.count(size, "idle thread");
      addPrice(table, "Starting and joining " + threads, group, product);
    }
    return table;
  }

  private static void addPrice(Table table, String what, double nanos, double product) {
    table.row(what, Figures.time(nanos), Figures.number(nanos / product));
  }

  private List<Row> rows(EngineKind engine) {
    List<Row> rows = new ArrayList<>();
    for (PointFormula each : PointFormula.all()) {
      rows.add(
          new Row(ReportNames.of(each), findings.model(each), findings.speedUp(each::on, engine)));
    }
    for (int bits : Plan.SIZES.subList(1, Plan.SIZES.size())) {
      String name = "doubling at " + Figures.count(bits) + " bits";
      rows.add(new Row(name, findings.modelAt(bits), findings.speedUpAt(bits, engine)));
    }
    return rows;
  }

  private void write(HtmlPage page, EngineKind engine, String title) {
    Table table =
        new Table(
            1,
            "Formula",
            "Measured, " + Figures.count(findings.cores(), "core"),
            "Model",
            "Model is off by",
            "25% limit",
            "Projection, 4 cores",
            "Projection, 8 cores");
    int misses = 0;
    for (Row row : rows(engine)) {
      double predicted = Findings.predicted(row.model, engine, findings.cores());
      double off = predicted / row.measured.value() - 1;
      boolean close = Math.abs(off) <= TOLERANCE;
      misses += close ? 0 : 1;
      table.row(
          row.name,
          Figures.ratio(row.measured),
          Figures.ratio(predicted),
          (off < -0.005 ? "−" : "+") + Figures.percent(Math.abs(off)),
          close ? Verdicts.HOLDS : Verdicts.FAILS,
          Figures.ratio(Findings.predicted(row.model, engine, 4)),
          Figures.ratio(Findings.predicted(row.model, engine, 8)));
    }
    int cases = table.rows().size();
    page.heading(title);
    page.paragraph(
        "The model is within 25%% of the measured speed-up in %d of %d cases.%s"
            .formatted(
                cases - misses,
                cases,
                misses == 0 ? "" : " Where it fails, do not trust its projections either."));
    page.table(table);
  }
}
