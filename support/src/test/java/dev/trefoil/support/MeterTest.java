package dev.trefoil.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class MeterTest {
  private final List<Progress> heard = new ArrayList<>();
  private final Meter meter = new Meter(heard::add);

  @Test
  void theListenerIsSparedMostReportsButNeverTheLast() {
    for (int done = 1; done <= 100_000; done++) {
      meter.report("counting", done, 100_000);
    }
    assertThat(heard).hasSizeLessThan(50_000).last().returns(100_000L, Progress::done);
  }

  @Test
  void aStreamThatOutgrowsItsSizeHasNoTotal() throws IOException, InterruptedException {
    InputStream in = meter.watch(new ByteArrayInputStream(new byte[] {-1, 0, 0}), "", "", 1);
    assertThat(in.read()).isEqualTo(255);
    Thread.sleep(101);
    assertThat(in.readAllBytes()).hasSize(2);
    assertThat(heard).map(now -> now.done() + "/" + now.total()).containsExactly("1/1", "3/-1");
  }

  @Test
  void aReportCancelsInterruptedWorkAndTheInterruptStays() {
    Thread.currentThread().interrupt();
    assertThatThrownBy(() -> meter.report("", 1, 1)).isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(heard).isEmpty();
  }

  @Test
  void aQuarterInTwoSecondsLeavesSix() {
    Progress quarter = new Progress("", "", Progress.Unit.BYTES, 100, 400, Duration.ofSeconds(2));
    assertThat(quarter.perSecond()).isEqualTo(50);
    assertThat(quarter.remaining()).contains(Duration.ofSeconds(6));
  }
}
