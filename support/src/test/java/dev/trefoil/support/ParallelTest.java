package dev.trefoil.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

class ParallelTest {
  private static int never() {
    while (true) {
      Meter.NONE.report("waiting", 0, 0);
      LockSupport.parkNanos(1_000_000);
    }
  }

  @Test
  void theFirstResultStopsTheOthers() {
    int found = Parallel.first(3, thread -> thread == 2 ? 7 : never());
    assertThat(found).isEqualTo(7);
  }

  @Test
  void anInterruptCancelsAndStaysSet() {
    Thread.currentThread().interrupt();
    assertThatThrownBy(() -> Parallel.first(2, thread -> never()))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }

  @Test
  void resultsDoNotDependOnTheNumberOfThreads() {
    for (int threads : new int[] {1, 2, 7}) {
      assertThat(Parallel.map(threads, 5, i -> i * i)).containsExactly(0, 1, 4, 9, 16);
      int root = Parallel.earliest(threads, i -> Optional.of(i).filter(n -> n * n >= 1000));
      assertThat(root).isEqualTo(32);
    }
  }

  @Test
  void aFailureOnAnotherThreadStopsTheCallerToo() {
    Thread caller = Thread.currentThread();
    IntFunction<Optional<Integer>> task =
        i ->
            caller.equals(Thread.currentThread())
                ? Optional.empty()
                : Optional.of(Bounds.within("n", 5, 1, 4));
    assertThatThrownBy(() -> Parallel.earliest(2, task)).hasMessageContaining("n must be");
    assertThat(Thread.interrupted()).isFalse();
  }

  @Test
  void aFailureKeepsItsReason() {
    assertThatThrownBy(() -> Parallel.first(1, thread -> Bounds.within("n", 5, 1, 4)))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessage("n must be from 1 to 4, not 5");
  }
}
