package dev.trefoil.jmh.parallel;

import dev.trefoil.formula.Packing;
import dev.trefoil.formula.Projection;
import dev.trefoil.internal.formulas.Formula;
import dev.trefoil.internal.formulas.Schedule;
import dev.trefoil.internal.formulas.Scheduler;
import dev.trefoil.jmh.harness.HtmlPage;
import dev.trefoil.lab.amdahl.Amdahl;
import dev.trefoil.lab.amdahl.CostModel;
import dev.trefoil.lab.amdahl.PublishedFigures;
import dev.trefoil.lab.workbench.formulas.Curve25519Design;
import dev.trefoil.support.figures.Axis;
import dev.trefoil.support.figures.Chart;
import dev.trefoil.support.figures.Estimate;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Ink;
import dev.trefoil.support.figures.Series;
import dev.trefoil.support.figures.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What multipliers could give if threads were free: from the schedule, and from timed steps. */
record BoundsSection(Findings findings) {
  private static final List<Integer> MULTIPLIERS =
      IntStream.rangeClosed(1, Scheduler.MAX_MULTIPLIERS).boxed().toList();

  private record Named(String name, Schedule schedule) {}

  void write(HtmlPage page) {
    page.section("Amdahl's bounds");
    page.paragraph(
        """
        These are the speed-ups that n multipliers could give if threads cost nothing. The paper
        uses n = 4 for doubling, its 4-PM design, and n = 5 for addition.
        """);
    page.chart("Table 7: bounds for the homogeneous doubling", chart());
    page.heading("From the schedule");
    page.paragraph(
        """
        Here every product takes one unit of time and sums take none. The bound is the number of
        products over the number of levels, with the formula packed anew for each n. The serial
        fraction is the share of products on the longest chain, in which each needs the one before;
        no n gives more than its reciprocal. An affine formula's inversion counts as one product.
        """);
    page.table(fromSchedules(PointFormula.all().stream().map(BoundsSection::named)));
    page.heading("Beside Edwards and Montgomery curves");
    page.paragraph(
        """
        The paper compares its form with these two. Their formulas are those that the library runs
        for Ed25519 and X25519, and the bounds come from their schedules in the same way. A ladder
        step is a doubling and an addition at once. In lanes it takes more products than on scalar
        limbs, where its long constant is part of a sum.
        """);
    page.chart("Levels of products, by curve form and multipliers", forms());
    page.table(
        fromSchedules(
            Stream.of(Curve25519Design.values())
                .map(each -> new Named(each.title(), each.standard()))));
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
                scheduleBounds(PointFormula.THREE_LEVEL_DOUBLING.schedule())),
            Series.computed(
                "the paper's formula",
                Ink.BLUE,
                scheduleBounds(PointFormula.PAPERS_DOUBLING.schedule())),
            Series.computed(
                "the paper's formula, timed",
                Ink.MUTED,
                timedBounds(PointFormula.PAPERS_DOUBLING))));
  }

  private static Named named(PointFormula formula) {
    return new Named(ReportNames.of(formula), formula.schedule());
  }

  private static Chart forms() {
    List<Named> rows = new ArrayList<>();
    PointFormula.all().stream()
        .filter(
            each -> each.projection() == Projection.HOMOGENEOUS && each.packing() != Packing.FOUR)
        .forEach(each -> rows.add(new Named("3DIK " + ReportNames.of(each), each.schedule())));
    Stream.of(Curve25519Design.values())
        .forEach(each -> rows.add(new Named(each.title(), each.standard())));
    List<Series> series = new ArrayList<>();
    for (int n : List.of(1, 4)) {
      series.add(
          Series.measured(
              Figures.count(n, "multiplier"),
              Ink.series(series.size()),
              rows,
              row -> Estimate.exact(Scheduler.pack(row.schedule().formula(), n).widths().size())));
    }
    return Chart.bars(
        rows.stream().map(Named::name).toList(), Axis.count("levels of products", false), series);
  }

  private static List<Double> scheduleBounds(Schedule schedule) {
    return MULTIPLIERS.stream().map(n -> Amdahl.bound(schedule.formula(), n)).toList();
  }

  private List<Double> timedBounds(PointFormula formula) {
    double serial = findings.model(formula).serialFraction();
    return MULTIPLIERS.stream().map(n -> Amdahl.speedUp(serial, n)).toList();
  }

  private static Table fromSchedules(Stream<Named> schedules) {
    Table table = tableOf("Products", "Levels as run", "Serial fraction");
    for (Named each : schedules.toList()) {
      Formula formula = each.schedule().formula();
      addRow(
          table,
          List.of(
              each.name(),
              String.valueOf(Amdahl.products(formula)),
              ReportNames.levels(each.schedule()),
              Figures.percent(Amdahl.serialFraction(formula))),
          scheduleBounds(each.schedule()));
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
