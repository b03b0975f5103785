package dev.trefoil.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TimesTest {
  @Test
  void measuredTimesKeepAboutThreeDigits() {
    assertThat(
            Stream.of(123_400L, 12_340_000L, 999_600_000L, 28_450_000_000L)
                .map(Duration::ofNanos)
                .map(Times::measured))
        .containsExactly("0.12 ms", "12.3 ms", "1.00 s", "28.45 s");
  }

  @Test
  void lengthsReadInEveryUnit() {
    assertThat(
            Stream.of("0", "250ms", "90", "1.5 min", "10M", "2h", "7d")
                .map(Times::parse)
                .map(Duration::toMillis))
        .containsExactly(0L, 250L, 90_000L, 90_000L, 600_000L, 7_200_000L, 604_800_000L);
    assertThatThrownBy(() -> Times.parse("-1s")).hasMessageContaining("30s");
  }

  @Test
  void anEstimateTurnsToMinutes() {
    assertThat(Stream.of(0, 88, 200).map(Duration::ofSeconds).map(Times::left))
        .containsExactly("about 1 s left", "about 89 s left", "about 3 min left");
  }
}
