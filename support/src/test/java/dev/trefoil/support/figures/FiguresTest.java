package dev.trefoil.support.figures;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class FiguresTest {
  @Test
  void anUndisturbedTimeIgnoresSlowSamples() {
    assertThat(Estimate.undisturbed(List.of(49.0, 11.0, 9.0, 10.0, 7.0)))
        .isEqualTo(new Estimate(7, 2));
    assertThat(Estimate.undisturbed(List.of(8.0, 7.0)).error()).isNaN();
  }

  @Test
  void figuresKeepThreeDigitsAcrossUnits() {
    assertThat(Figures.time(999.7)).isEqualTo("1.00 µs");
    assertThat(Figures.time(new Estimate(443_493, 9_000))).isEqualTo("443 µs ± 3%");
    assertThat(Figures.ratio(0.004123)).isEqualTo("0.00412×");
    assertThat(Figures.ratio(12_345)).isEqualTo("12,300×");
    assertThat(Figures.bytes(1_048_604)).isEqualTo("1.05 MB");
    assertThat(Figures.time(Double.NaN)).isEqualTo(Figures.NONE);
  }

  @Test
  void plainFiguresSuitASpreadsheet() {
    assertThat(Figures.plain(12_345)).isEqualTo("12300");
    assertThat(Figures.fixed(1, 1234.56)).isEqualTo("1234.6");
    assertThat(Figures.rate(2_000_000_000L, 1.6e9)).isEqualTo("1,250 MB/s");
  }

  @Test
  void theMedianOfAnEvenCountLiesBetweenTwo() {
    assertThat(Estimate.median(List.of(9.0, 1.0, 2.0))).isEqualTo(2);
    assertThat(Estimate.median(List.of(9.0, 1.0, 2.0, 4.0))).isEqualTo(3);
  }
}
