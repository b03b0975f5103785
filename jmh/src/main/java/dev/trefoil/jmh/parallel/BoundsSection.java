package dev.trefoil.jmh.parallel;

import dev.trefoil.internal.formulas.Formula;
import dev.trefoil.internal.formulas.Scheduler;
import dev.trefoil.jmh.harness.HtmlPage;
import dev.trefoil.lab.amdahl.Amdahl;
import dev.trefoil.lab.amdahl.CostModel;
import dev.trefoil.support.figures.Axis;
import dev.trefoil.support.figures.Chart;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Ink;
import dev.trefoil.support.figures.Series;
import dev.trefoil.support.figures.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** What multipliers could give if threads were free: from the schedule, and from timed steps. */
record BoundsSection(Findings findings) {
  private static final List<Integer> MULTIPLIERS =
      IntStream.rangeClosed(1, Scheduler.MAX_MULTIPLIERS).boxed().toList();

  void write(HtmlPage page) {
    page.section("Amdahl's bounds");
    page.paragraph(
        """
        These are the speed-ups that n multipliers could give if threads cost nothing. The paper
        uses n = 4 for doubling, its 4-PM design, and n = 5 for addition.
        """);
    page.chart("Bounds for the homogeneous doubling", chart());
    page.heading("From the schedule");
    page.paragraph(
        """
        Here every product takes one unit of time and sums take none. The bound is the number of
        products over the number of levels, with the formula packed anew for each n. The serial
        fraction is the share of products on the longest chain, in which each needs the one before;
        no n gives more than its reciprocal. An affine formula's inversion counts as one product.
        """);
    page.table(fromSchedule());
    page.heading("From timed operations");
    page.paragraph(
        """
        This redoes the paper's Tables 4 to 7. The parallel part is the formula's products, timed on
        their own. The serial part is the rest of a sequential operation: sums, any inversion and
        bookkeeping. With s as its share, the bound is 1 / (s + (1 − s) / n). T(N) is the time that
        this gives at the paper's n. The law supposes that the products divide evenly, so where the
        schedule's bound is lower, that one applies.
        """);
    page.table(fromTimes());
  }

  private Chart chart() {
    return Chart.lines(
        "multipliers",
        MULTIPLIERS.stream().map(String::valueOf).toList(),
        Axis.speedUp(false),
        List.of(
            Series.computed(
                "three-level schedule",
                Ink.GREEN,
                scheduleBounds(PointFormula.THREE_LEVEL_DOUBLING)),
            Series.computed(
                "the paper's formula", Ink.BLUE, scheduleBounds(PointFormula.PAPERS_DOUBLING)),
            Series.computed(
                "the paper's formula, timed",
                Ink.MUTED,
                timedBounds(PointFormula.PAPERS_DOUBLING))));
  }

  private static List<Double> scheduleBounds(PointFormula formula) {
    return MULTIPLIERS.stream().map(n -> Amdahl.bound(formula.schedule().formula(), n)).toList();
  }

  private List<Double> timedBounds(PointFormula formula) {
    double serial = findings.model(formula).serialFraction();
    return MULTIPLIERS.stream().map(n -> Amdahl.speedUp(serial, n)).toList();
  }

  private static Table fromSchedule() {
    Table table = tableOf("Products", "Levels as run", "Serial fraction");
    for (PointFormula each : PointFormula.all()) {
      Formula formula = each.schedule().formula();
      addRow(
          table,
          List.of(
              ReportNames.of(each),
              String.valueOf(Amdahl.products(formula)),
              ReportNames.levels(each),
              Figures.percent(Amdahl.serialFraction(formula))),
          scheduleBounds(each));
    }
    return table;
  }

  private Table fromTimes() {
    Table table = tableOf("Serial part", "Parallel part", "T(N)", "s");
    for (PointFormula each : PointFormula.all()) {
      CostModel model = findings.model(each);
      List<Double> bounds = timedBounds(each);
      addRow(
          table,
          List.of(
              ReportNames.of(each),
              Figures.time(model.serialFraction() * model.sequential()),
              Figures.time(model.parallelPart()),
              Figures.time(
                  model.sequential()
                      / bounds.get(PublishedFigures.multipliers(each.operation()) - 1)),
              Figures.percent(model.serialFraction())),
          bounds);
    }
    return table;
  }

  private static Table tableOf(String... columns) {
    List<String> headings = new ArrayList<>(List.of("Formula"));
    headings.addAll(List.of(columns));
    MULTIPLIERS.forEach(n -> headings.add(n == 1 ? "n\u00a0=\u00a01" : n.toString()));
    return new Table(1, headings);
  }

  private static void addRow(Table table, List<String> first, List<Double> bounds) {
    List<String> cells = new ArrayList<>(first);
    bounds.forEach(bound -> cells.add(Figures.number(bound)));
    table.row(cells);
  }
}
