package dev.trefoil.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class StopwatchTest {
  private static String busyFor(long nanos) {
    long start = System.nanoTime();
    while (System.nanoTime() - start < nanos) {
      Thread.onSpinWait();
    }
    return "took " + nanos;
  }

  @Test
  void eachRivalGetsItsOwnTimeAndResult() {
    List<Supplier<String>> rivals = List.of(() -> busyFor(2_000), () -> busyFor(300_000));
    List<Long> reports = new ArrayList<>();
    var readings = Stopwatch.inTurns(rivals, Duration.ofMillis(20), reports::add);
    assertThat(readings)
        .extracting(Stopwatch.Reading::result)
        .containsExactly("took 2000", "took 300000");
    assertThat(readings.get(0).nanos()).isGreaterThanOrEqualTo(2_000);
    assertThat(readings.get(1).nanos()).isGreaterThanOrEqualTo(300_000);
    assertThat(reports).isSorted().endsWith(Stopwatch.WHOLE);
  }

  @Test
  void aCallThatOutlastsTheTimeStillCounts() {
    List<Supplier<String>> slow = List.of(() -> busyFor(1_000_000));
    assertThat(Stopwatch.inTurns(slow, Duration.ZERO, share -> {}).get(0).runs()).isOne();
  }

  @Test
  void anInterruptCancels() {
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> Stopwatch.nanos(() -> 1)).isInstanceOf(CancellationException.class);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }
}
