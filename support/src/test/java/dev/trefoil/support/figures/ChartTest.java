package dev.trefoil.support.figures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ChartTest {
  private static final List<String> NAMES = List.of("a", "b", "c");

  private static List<Series> series(Double... values) {
    return List.of(Series.computed("s", Ink.MUTED, List.of(values)));
  }

  private static List<Xy> places(Chart chart) {
    return chart.draw(600).spots().stream().map(spot -> spot.area().centre()).toList();
  }

  @Test
  void ticksAreRound() {
    assertThat(Ticks.between(-0.33, 0.61, 5)).containsExactly(-0.2, 0.0, 0.2, 0.4, 0.6);
    assertThat(Ticks.fromZero(4, 5)).containsExactly(0.0, 1.0, 2.0, 3.0, 4.0, 5.0);
    assertThat(Ticks.logarithmic(0.3, 2, 10)).containsExactly(0.2, 0.5, 1.0, 2.0, 5.0);
    assertThat(Ticks.logarithmic(0.03, 20, 5)).containsExactly(0.01, 0.1, 1.0, 10.0, 100.0);
    assertThat(Ticks.logarithmic(1, 1, 10)).containsExactly(0.5, 1.0, 2.0);
  }

  @Test
  void equalRatiosAreEqualDistancesOnALogarithmicAxis() {
    List<Xy> at = places(Chart.rows(NAMES, Axis.speedUp(true), series(0.03, 0.3, 3.0)));
    assertThat(at.get(2).x() - at.get(1).x())
        .isPositive()
        .isCloseTo(at.get(1).x() - at.get(0).x(), within(1e-9));
  }

  @Test
  void equalDifferencesRiseEquallyOnALinearAxis() {
    List<Xy> at = places(Chart.lines("n", NAMES, Axis.speedUp(false), series(1.0, 2.0, 3.0)));
    assertThat(at.get(1).y() - at.get(2).y())
        .isPositive()
        .isCloseTo(at.get(0).y() - at.get(1).y(), within(1e-9));
  }

  @Test
  void aBarIsAsLongAsItsValueAndSaysIt() {
    List<Estimate> times = List.of(new Estimate(1000, 50), new Estimate(3000, Double.NaN));
    List<Drawing.Spot> bars =
        Chart.bars(NAMES, Axis.time("t", false), List.of(Series.measured("", Ink.BLUE, times)))
            .draw(600)
            .spots();
    assertThat(bars).map(Drawing.Spot::tip).containsExactly("a: 1 µs ± 5%", "b: 3 µs");
    assertThat(bars.get(1).area().width()).isCloseTo(3 * bars.get(0).area().width(), within(1e-9));
  }

  @Test
  void anErrorBarIsNotCutShortAndHasCapsOnlyWhereItEnds() {
    Chart within = withError(new Estimate(9, 3));
    assertThat(within.ticks(10)).last().matches(top -> top >= 12);
    Chart beyond = withError(new Estimate(9, 10));
    assertThat(List.of(within, beyond))
        .map(
            chart ->
                chart.draw(600).marks().stream()
                    .filter(mark -> mark instanceof Mark.Line line && line.ink() == Ink.BLUE)
                    .count())
        .containsExactly(3L, 2L);
  }

  private static Chart withError(Estimate value) {
    return Chart.rows(
        NAMES, Axis.time("t", false), List.of(Series.measured("", Ink.BLUE, List.of(value))));
  }

  @ParameterizedTest
  @EnumSource(Chart.Style.class)
  void missingValuesAreLeftOutAndWildOnesAreNot(Chart.Style style) {
    Axis axis = Axis.time("t", true);
    assertThat(new Chart(style, "n", NAMES, axis, series(5.0, Double.NaN, 0.0)).draw(600).spots())
        .map(Drawing.Spot::tip)
        .containsExactly("s, a: 5 ns", "s, c: 0 ns");
    assertThat(
            new Chart(style, "n", NAMES, axis, series(Double.MIN_VALUE, Double.MAX_VALUE))
                .draw(600)
                .spots())
        .hasSize(2);
    assertThat(new Chart(style, "n", NAMES, axis, series(Double.NaN)).draw(0, 0).spots()).isEmpty();
  }
}
