package dev.trefoil.jmh.parallel;

import dev.trefoil.curve.Strategy;
import dev.trefoil.jmh.harness.HtmlPage;
import dev.trefoil.lab.amdahl.Amdahl;
import dev.trefoil.support.figures.Axis;
import dev.trefoil.support.figures.Chart;
import dev.trefoil.support.figures.Estimate;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Ink;
import dev.trefoil.support.figures.Series;
import dev.trefoil.support.figures.Table;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/** The paper's schedules in four SIMD lanes, beside the same schedules on one multiplier. */
record LanesSection(Findings findings) {

  void write(HtmlPage page) {
    page.section("Four lanes");
    page.paragraph(
        """
        This redoes the paper's Tables 8 and 9 with its four parallel multipliers (4-PM) as the four
        lanes of a vector register, which cost nothing to start. The rival is one multiplier: the
        same schedule, compiled to scalar limbs. Lanes beat it by more than the error in %d of %d
        cases.
        """
            .formatted(wins(), LaneDuel.CURVES.size() * LaneDuel.formulas().size()));
    page.chart("Table 9 in lanes: speed-up of four lanes over one multiplier", chart());
    page.note(
        """
        The bound is a schedule's products over its turns in four lanes, where a level of five
        takes two turns. It takes sums to be free, and a product to cost the same in a lane as on
        one multiplier. Neither is so: lanes multiply in doubles, and one multiplier in longs, with
        cheaper squares. "By sample" is the range of the ratio between samples taken together.
        """);
    for (String curve : LaneDuel.CURVES) {
      page.heading("On " + curve);
      page.table(formulas(curve));
    }
    page.heading("A whole multiplication");
    page.paragraph(
        """
        This is kP by NAF, for a full-size k, with the inversion at its end. Most of this gain is
        that of limbs over BigInteger, so the fair test of the paper's claim is the ratio above.
        """);
    page.table(multiplications());
  }

  private List<Estimate> speedUps(String curve) {
    return LaneDuel.formulas().stream().map(f -> findings.speedUp(LaneDuel.of(curve, f))).toList();
  }

  private long wins() {
    return LaneDuel.CURVES.stream()
        .flatMap(curve -> speedUps(curve).stream())
        .filter(speedUp -> speedUp.low() > 1)
        .count();
  }

  private static double bound(PointFormula formula) {
    return Amdahl.boundAsRun(formula.schedule(), 4);
  }

  private Chart chart() {
    List<PointFormula> formulas = LaneDuel.formulas();
    List<Series> series =
        new ArrayList<>(
            Series.eachOf(
                LaneDuel.CURVES,
                formulas,
                (curve, each) -> findings.speedUp(LaneDuel.of(curve, each))));
    series.add(
        Series.computed(
            "the schedule's bound",
            Ink.MUTED,
            formulas.stream().map(LanesSection::bound).toList()));
    Axis usual = Axis.speedUp(false);
    return Chart.rows(
        formulas.stream().map(ReportNames::of).toList(),
        new Axis(
            "speed-up over one multiplier", usual.unit(), false, usual.label(), usual.baseline()),
        series);
  }

  private Table formulas(String curve) {
    Table table =
        new Table(
            1,
            "Formula",
            "Levels",
            "One multiplier",
            "Lanes",
            "Speed-up",
            "By sample",
            "Bound",
            "Of the bound");
    for (PointFormula formula : LaneDuel.formulas()) {
      LaneDuel duel = LaneDuel.of(curve, formula);
      Estimate speedUp = findings.speedUp(duel);
      table.row(
          ReportNames.of(formula),
          ReportNames.levels(formula.schedule()),
          Figures.time(findings.time(duel.rival())),
          Figures.time(findings.time(duel.lanes())),
          Figures.ratio(speedUp),
          bySample(duel),
          Figures.ratio(bound(formula)),
          Figures.percent(speedUp.value() / bound(formula)));
    }
    return table;
  }

  private Table multiplications() {
    Table table =
        new Table(
            2, "Curve", "Projection and method", "Sequential", "Lanes", "Speed-up", "By sample");
    for (String curve : LaneDuel.CURVES) {
      for (Strategy strategy : LaneDuel.strategies()) {
        LaneDuel duel = LaneDuel.whole(curve, strategy);
        table.row(
            curve,
            ReportNames.of(strategy),
            Figures.time(findings.time(duel.rival())),
            Figures.time(findings.time(duel.lanes())),
            Figures.ratio(findings.speedUp(duel)),
            bySample(duel));
      }
    }
    return table;
  }

  private String bySample(LaneDuel duel) {
    List<Double> rival = findings.results().get(duel.rival()).samples();
    List<Double> lanes = findings.results().get(duel.lanes()).samples();
    DoubleSummaryStatistics ratios =
        IntStream.range(0, Math.min(rival.size(), lanes.size()))
            .mapToDouble(i -> rival.get(i) / lanes.get(i))
            .summaryStatistics();
    return Figures.number(ratios.getMin()) + "–" + Figures.ratio(ratios.getMax());
  }
}
