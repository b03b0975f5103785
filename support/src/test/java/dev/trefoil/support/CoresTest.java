package dev.trefoil.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

class CoresTest {
  private static int never() {
    while (true) {
      Meter.NONE.report("waiting", 0, 0);
      LockSupport.parkNanos(1_000_000);
    }
  }

  @Test
  void theFirstResultStopsTheOthers() {
    int found = Cores.first(3, thread -> thread == 2 ? 7 : never());
    assertThat(found).isEqualTo(7);
  }

  @Test
  void anInterruptCancelsAndStaysSet() {
    Thread.currentThread().interrupt();
    assertThatThrownBy(() -> Cores.first(2, thread -> never()))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }

  @Test
  void aFailureKeepsItsReason() {
    assertThatThrownBy(() -> Cores.first(1, thread -> Bounds.within("n", 5, 1, 4)))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessage("n must be from 1 to 4, not 5");
  }
}
