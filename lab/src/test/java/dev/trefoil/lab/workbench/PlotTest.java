package dev.trefoil.lab.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.trefoil.formula.CurveForm;
import dev.trefoil.support.Curves;
import dev.trefoil.support.figures.Area;
import dev.trefoil.support.figures.Drawing;
import dev.trefoil.support.figures.Ink;
import dev.trefoil.support.figures.Mark;
import dev.trefoil.support.figures.Xy;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlotTest {
  private static final int SIZE = 500;
  private static final Cubic TABLE_ONE = new Cubic(CurveForm.WEIERSTRASS, 1, 1);

  private static Plot click(Plot plot, String point) {
    Drawing.Spot spot =
        plot.draw(SIZE, SIZE).spots().stream()
            .filter(each -> each.tip().equals(point))
            .findFirst()
            .orElseThrow();
    return plot.click(spot.area().centre(), SIZE, SIZE);
  }

  private static RealPlot click(RealPlot plot, Xy point) {
    return (RealPlot) plot.click(plot.axes(SIZE, SIZE).place(point), SIZE, SIZE);
  }

  @Test
  void clicksAddTheTextbookPointsModulo23() {
    Plot plot = FieldPlot.of(TABLE_ONE, "23");
    assertThat(plot.title()).contains("28 points");
    Plot first = click(plot, "(3, 10)");
    assertThat(first.caption()).startsWith("P = (3, 10)\nClick Q");
    assertThat(click(first, "(9, 7)").caption()).endsWith("slope 11\nP + Q = (17, 20)");
    assertThat(click(first, "(3, 10)").caption()).endsWith("tangent has slope 6\n2P = (7, 12)");
    assertThat(click(first, "(3, 13)").caption()).endsWith("vertical\nP + Q = infinity");
    assertThat(click(plot, "(4, 0)").doubled().caption()).endsWith("vertical\n2P = infinity");
  }

  @Test
  void theDottedLineMeetsTheThirdPoint() {
    Plot plot = FieldPlot.of(new Cubic(CurveForm.DIK, 9, 0), "103");
    Random random = new Random(1);
    for (int i = 0; i < 20; i++) {
      Plot shuffled = plot.shuffled(random);
      List<Xy> amber =
          (i % 2 == 0 ? shuffled : shuffled.doubled())
              .draw(SIZE, SIZE).marks().stream()
                  .filter(mark -> mark instanceof Mark.Box box && box.ink() == Ink.AMBER)
                  .map(mark -> ((Mark.Box) mark).area().centre())
                  .toList();
      Xy third = amber.get(amber.size() - 1);
      assertThat(amber.subList(0, 103)).anyMatch(dot -> dot.distance(third) < 0.01);
    }
  }

  @Test
  void realSumsAreThoseOfTheRationalPoints() {
    RealCurve curve = new RealCurve(new Cubic(CurveForm.WEIERSTRASS, -7, 10));
    assertThat(curve.add(new Xy(1, 2), new Xy(3, 4)).sum()).contains(new Xy(-3, 2));
    assertThat(curve.add(new Xy(1, 2), new Xy(1, 2)).sum()).contains(new Xy(-1, -4));
    RealCurve dik = new RealCurve(new Cubic(CurveForm.DIK, 3, 0));
    assertThat(dik.add(new Xy(0, 3), new Xy(0, 3)).sum()).contains(new Xy(0, -3));
    assertThat(new RealCurve(new Cubic(CurveForm.WEIERSTRASS, -1, 0)).roots())
        .containsExactly(-1.0, 0.0, 1.0);
  }

  @ParameterizedTest
  @CsvSource({
    "DIK,1,0",
    "DIK,2,0",
    "DIK,9,0",
    "DIK,-1,0",
    "DIK,1000,0",
    "DIK,-1000,0",
    "WEIERSTRASS,0,7",
    "WEIERSTRASS,-1,0",
    "WEIERSTRASS,1000,-1000",
    "WEIERSTRASS,-1000,1"
  })
  void realSumsLieOnTheCurveAndNothingIsDrawnOutside(CurveForm form, int a, int b) {
    Cubic equation = new Cubic(form, a, b);
    Random random = new Random(a);
    RealPlot plot = RealPlot.of(equation);
    Area sheet = new Area(0, 0, SIZE, SIZE);
    for (int i = 0; i < 6; i++) {
      Xy sum = plot.chord().flatMap(Chord::sum).orElseThrow();
      double square = sum.y() * sum.y();
      assertThat(equation.cubic(sum.x())).isCloseTo(square, within(1e-6 * (1 + square)));
      assertThat(plot.draw(SIZE, SIZE).marks())
          .filteredOn(Mark.Line.class::isInstance)
          .allMatch(mark -> ((Mark.Line) mark).places().stream().allMatch(sheet::contains));
      plot = (RealPlot) (i % 2 == 0 ? plot.shuffled(random) : plot.doubled());
    }
  }

  @Test
  void aClickNearPOrItsOppositeMeansThatPoint() {
    RealPlot first = click(RealPlot.of(new Cubic(CurveForm.WEIERSTRASS, -7, 10)), new Xy(1, 2));
    assertThat(click(first, new Xy(1.01, 2.01)).caption()).contains("tangent", "2P = ");
    assertThat(click(first, new Xy(1.01, -2.01)).caption()).endsWith("P + Q = infinity");
  }

  @Test
  void unusableCurvesAreRefusedWithTheReason() {
    assertThatThrownBy(() -> FieldPlot.of(TABLE_ONE, "91")).hasMessageContaining("composite");
    assertThatThrownBy(() -> RealPlot.of(Cubic.of(Curves.parse("P-256"))))
        .hasMessageContaining("to 1,000");
    assertThatThrownBy(() -> FieldPlot.of(TABLE_ONE, "31")).hasMessageContaining("singular");
    assertThatThrownBy(() -> RealPlot.of(new Cubic(CurveForm.WEIERSTRASS, -3, 2)))
        .hasMessageContaining("singular");
    assertThatThrownBy(() -> Cubic.typed(CurveForm.DIK, "1.5", ""))
        .hasMessageContaining("a must be a whole number");
    assertThat(Cubic.typed(CurveForm.WEIERSTRASS, " −1 ", "0x10")).hasToString("y² = x³ − x + 16");
  }

  /** The numbers are PARI/GP's. */
  @Test
  void aSumModulo2011IsWrittenInFull() {
    Plot first = click(FieldPlot.of(Curves.parse("toy2011")), "(1867, 1880)");
    assertThat(click(first, "(1203, 11)").caption())
        .isEqualTo(
            "P = (1867, 1880), Q = (1203, 11)\nThe chord has slope 975\nP + Q = (374, 1853)");
  }

  @Test
  void aLargeFieldShowsASampleInsideItsAxes() {
    Plot plot = FieldPlot.of(Curves.parse("P-256"));
    assertThat(plot.title()).isEqualTo("Modulo p: 400 of the points, as shares of p");
    assertThat(Cubic.of(Curves.parse("P-256")).toString()).startsWith("y² = x³ − 3x + 4105…");
    assertThat(plot.doubled().draw(SIZE, SIZE).spots())
        .hasSize(400)
        .allMatch(spot -> new Area(0, 0, SIZE, SIZE).contains(spot.area().centre()));
  }

  @ParameterizedTest
  @CsvSource({"3,false", "9,true", "1000,true", "2,false"})
  void aGapThatIsTooNarrowToSeeIsEnlarged(int a, boolean enlarged) {
    List<Mark> marks = RealPlot.of(new Cubic(CurveForm.DIK, a, 0)).draw(300, 300).marks();
    assertThat(
            marks.stream()
                .anyMatch(mark -> mark instanceof Mark.Text text && text.text().contains("gap")))
        .isEqualTo(enlarged);
  }
}
