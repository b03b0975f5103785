package dev.trefoil.lab.workbench.formulas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.formula.CurveForm;
import dev.trefoil.formula.PointOperation;
import dev.trefoil.formula.Projection;
import dev.trefoil.internal.formulas.Formula;
import dev.trefoil.internal.formulas.Schedule;
import dev.trefoil.internal.formulas.Scheduler;
import dev.trefoil.support.Curves;
import dev.trefoil.support.Meter;
import dev.trefoil.support.figures.Area;
import dev.trefoil.support.figures.Drawing;
import dev.trefoil.support.figures.Mark;
import dev.trefoil.support.figures.Xy;
import dev.trefoil.threads.EngineKind;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ScheduleRunTest {
  private static final FormulaDesign PAPER = FormulaDesign.builtIn(CurveForm.DIK).get(0);

  private static ScheduleRun run(FormulaDesign design, OptionalInt multipliers, EngineKind engine) {
    PointSample sample = sample(design, 5, 7);
    return ScheduleRun.of(design, multipliers, sample, engine, Meter.NONE);
  }

  private static PointSample sample(FormulaDesign design, int p, int q) {
    return PointSample.multiples(
        design.purpose(), Curves.parse("toy103"), BigInteger.valueOf(p), BigInteger.valueOf(q));
  }

  private static List<String> texts(Drawing drawing) {
    return drawing.marks().stream()
        .filter(Mark.Text.class::isInstance)
        .map(mark -> ((Mark.Text) mark).text())
        .toList();
  }

  @Test
  void thePapersDoublingRunsOnANewThreadForEachStep() {
    ScheduleRun run = run(PAPER, OptionalInt.empty(), EngineKind.THREADS);
    assertThat(run.summary())
        .contains("4-PM design, Figure 2 and Table 1", "14 products", "(4, 4, 3, 3)", "3.5×");
    assertThat(run.outcome().text()).isEqualTo("P = (99, 30) gives (101, 15), which is 2P");
    Timeline timeline = run.timeline();
    int steps = run.schedule().formula().steps().size();
    assertThat(timeline.threads()).hasSize(steps + 1);
    assertThat(timeline.spans())
        .extracting(Timeline.Span::thread)
        .doesNotContain(0)
        .doesNotHaveDuplicates();
    for (Timeline.Span span : timeline.spans()) {
      assertThat(span.start()).isBetween(timeline.levelStart(span.level()), span.end());
      assertThat(span.end()).isLessThanOrEqualTo(timeline.levelEnds().get(span.level()));
    }
  }

  /** Its Section 5.2: "M12 at level 7 can only be performed after ... (A3) at level 6". */
  @Test
  void theLevelsAreNumberedAsInThePaper() {
    ScheduleRun run = run(PAPER, OptionalInt.empty(), EngineKind.SEQUENTIAL);
    Diagram diagram = new Diagram(run);
    List<Schedule.Level> levels = run.schedule().levels();
    assertThat(levels.get(6 - 1).steps()).map(diagram::label).containsExactly("A3", "A4");
    assertThat(levels.get(7 - 1).steps()).map(diagram::label).containsExactly("M12", "M13", "M14");
  }

  @Test
  void oneMultiplierTakesALevelForEachProduct() {
    ScheduleRun run = run(PAPER, OptionalInt.of(1), EngineKind.SEQUENTIAL);
    assertThat(run.summary()).contains("14 multiplication levels").doesNotContain("Figure");
    assertThat(run.outcome().holds()).isTrue();
    assertThat(run.timeline().threads()).containsExactly("caller");
  }

  @Test
  void evenTheSmallestFieldGetsAZOtherThanOne() {
    Purpose purpose =
        new Purpose(CurveForm.WEIERSTRASS, Projection.HOMOGENEOUS, PointOperation.DOUBLING);
    PointSample sample =
        PointSample.multiples(
            purpose, Curves.parse("weierstrass:5,2,1"), BigInteger.ONE, BigInteger.ONE);
    assertThat(sample.inputs().get(2)).isGreaterThan(BigInteger.ONE);
  }

  @Test
  void valuesAppearLevelByLevel() {
    ScheduleRun run = run(PAPER, OptionalInt.empty(), EngineKind.SEQUENTIAL);
    Diagram diagram = new Diagram(run);
    BigInteger square = run.values().get(0).pow(2).mod(BigInteger.valueOf(103));
    assertThat(diagram.draw(0, -1).spots()).extracting(Drawing.Spot::tip).contains("XX = X1²");
    assertThat(diagram.draw(1, -1).spots())
        .extracting(Drawing.Spot::tip)
        .contains("XX = X1² = " + square, "ww = w²");
    assertThat(texts(diagram.draw(0, -1)))
        .contains("M1", "M14", "A1")
        .doesNotContain("M15")
        .filteredOn(text -> text.endsWith("idle"))
        .hasSize(2);
  }

  @Test
  void boxesNeverOverlapAndNoWireCrossesOne() {
    List<FormulaDesign> designs = FormulaDesign.builtIn(CurveForm.DIK);
    for (FormulaDesign design : designs) {
      ScheduleRun real = run(design, OptionalInt.empty(), EngineKind.SEQUENTIAL);
      for (int multipliers : List.of(1, 3, 8)) {
        Schedule schedule = Scheduler.pack(design.standard().formula(), multipliers);
        ScheduleRun run =
            new ScheduleRun(
                schedule,
                multipliers,
                real.origin(),
                real.outcome(),
                real.values(),
                real.engine(),
                real.timeline());
        assertTidy(new Diagram(run).draw(run.levels(), -1), schedule.formula());
      }
      assertTidy(new Diagram(real).draw(real.levels(), -1), design.standard().formula());
    }
  }

  private static void assertTidy(Drawing drawing, Formula formula) {
    List<Area> boxes = drawing.spots().stream().map(Drawing.Spot::area).toList();
    assertThat(boxes).hasSize(formula.slots()).doesNotHaveDuplicates();
    assertThat(boxes)
        .allMatch(box -> box.right() <= drawing.width() && box.bottom() <= drawing.height());
    List<Area> insides =
        boxes.stream().map(b -> new Area(b.x(), b.y() + 0.1, b.width(), b.height() - 0.2)).toList();
    Set<List<Integer>> wires = new HashSet<>();
    for (Mark mark : drawing.marks()) {
      if (mark instanceof Mark.Line wire) {
        List<Xy> places = wire.places();
        assertThat(places)
            .noneMatch(place -> insides.stream().anyMatch(box -> box.contains(place)));
        Xy start = places.get(0);
        Xy end = places.get(places.size() - 1);
        wires.add(
            List.of(
                drawing.spotAt(new Xy(start.x(), start.y() - 1)).orElseThrow().id(),
                drawing.spotAt(new Xy(end.x(), end.y() + 1)).orElseThrow().id()));
      }
    }
    assertThat(wires)
        .isEqualTo(
            formula.steps().stream()
                .flatMap(s -> s.operands().stream().map(v -> List.of(v.slot(), s.target().slot())))
                .collect(Collectors.toSet()));
  }

  @Test
  void aFormulaWithoutProductsIsDrawnAndCalledWrong() {
    FormulaDesign own =
        FormulaDesign.own(PAPER.purpose(), PAPER.purpose().parse("X3 = X1\nY3 = Y1\nZ3 = Z1"));
    ScheduleRun run = run(own, OptionalInt.empty(), EngineKind.WORKERS);
    assertThat(run.outcome().text()).isEqualTo("P = (99, 30) gives (99, 30); 2P is (101, 15)");
    assertThat(texts(run.sheet(1).parts().get(0))).contains("X3 = X1", "A3");
  }

  @Test
  void pointsThatNoFormulaTakesAreRefused() {
    FormulaDesign addition = FormulaDesign.builtIn(CurveForm.DIK).get(2);
    assertThatThrownBy(() -> sample(PAPER, 97, 1)).hasMessageContaining("infinity");
    assertThatThrownBy(() -> sample(addition, 5, 102)).hasMessageContaining("two different points");
  }
}
