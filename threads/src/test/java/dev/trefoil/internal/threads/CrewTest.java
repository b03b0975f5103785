package dev.trefoil.internal.threads;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** JUnit closes each crew that it passes to a test. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CrewTest {
  private static final int MORE_THAN_CORES = Runtime.getRuntime().availableProcessors() + 3;

  static Stream<Crew> crews() {
    return Stream.of(Crew.freshThreads(), Crew.workers(MORE_THAN_CORES));
  }

  private static void await(Callable<?> wait) {
    try {
      wait.call();
    } catch (Exception e) {
      throw new AssertionError(e);
    }
  }

  /** Returns only when all the barrier's parties are running at once. */
  private static void meet(CyclicBarrier barrier) {
    await(() -> barrier.await(60, SECONDS));
  }

  @ParameterizedTest
  @MethodSource("crews")
  void runsEachTaskOnceAndShowsItsWrites(Crew crew) {
    for (int count = 0; count <= 2 * MORE_THAN_CORES + 1; count++) {
      int[] runs = new int[count];
      crew.run(count, i -> runs[i]++);
      assertThat(runs).matches(all -> Arrays.stream(all).allMatch(n -> n == 1));
    }
  }

  @Test
  void workersLoseNoTaskWhetherSpinningOrAsleep() {
    Random random = new Random(1);
    long[] totals = new long[3];
    try (Crew crew = Crew.workers(3)) {
      for (int round = 1; round <= 20_000; round++) {
        // Pauses of about the spinning time meet both sides just as they go to sleep.
        int slow = random.nextInt(100) == 0 ? random.nextInt(4) : -1;
        long pause = random.nextInt(150_000);
        crew.run(
            3,
            i -> {
              LockSupport.parkNanos(i == slow ? pause : 0);
              totals[i]++;
            });
        LockSupport.parkNanos(slow == 3 ? pause : 0);
        assertThat(totals[0] + totals[1] + totals[2]).isEqualTo(3L * round);
      }
    }
  }

  @Test
  void aSleepingWorkerIsWokenAndReused() {
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    CyclicBarrier both = new CyclicBarrier(2);
    Thread[] worker = new Thread[2];
    try (Crew crew = Crew.workers(2)) {
      for (int round = 0; round < 3; round++) {
        crew.run(
            2,
            i -> {
              worker[i] = Thread.currentThread();
              threads.add(Thread.currentThread());
              meet(both);
            });
        while (worker[1].getState() != Thread.State.WAITING) {
          Thread.yield();
        }
      }
    }
    assertThat(threads).hasSize(2).contains(Thread.currentThread());
  }

  @ParameterizedTest
  @MethodSource("crews")
  void aFailureInAnyThreadReachesTheCallerAfterAllHaveEnded(Crew crew) {
    for (int bad = 0; bad < 4; bad++) {
      int failing = bad;
      Error failure = new StackOverflowError();
      CyclicBarrier all = new CyclicBarrier(4);
      AtomicInteger ended = new AtomicInteger();
      assertThatThrownBy(
              () ->
                  crew.run(
                      4,
                      i -> {
                        meet(all);
                        if (i == failing) {
                          throw failure;
                        }
                        LockSupport.parkNanos(2_000_000);
                        ended.incrementAndGet();
                      }))
          .isSameAs(failure);
      assertThat(ended).hasValue(3);
    }
  }

  @ParameterizedTest
  @MethodSource("crews")
  void laterFailuresAreSuppressedInTheFirst(Crew crew) {
    assertThatThrownBy(
            () ->
                crew.run(
                    2,
                    i -> {
                      throw new ArithmeticException("task " + i);
                    }))
        .hasMessage("task 0")
        .hasSuppressedException(new ArithmeticException("task 1"));
  }

  @ParameterizedTest
  @MethodSource("crews")
  void anInterruptReachesTheRunningTaskAndNotTheNext(Crew crew) {
    Thread caller = Thread.currentThread();
    CountDownLatch stopped = new CountDownLatch(1);
    AtomicBoolean running = new AtomicBoolean();
    assertThatThrownBy(
            () ->
                crew.run(
                    2,
                    i -> {
                      if (i == 0) {
                        while (!running.get()) {
                          Thread.yield();
                        }
                        return;
                      }
                      running.set(true);
                      caller.interrupt();
                      while (!Thread.currentThread().isInterrupted()) {
                        LockSupport.park();
                      }
                      stopped.countDown();
                    }))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(stopped.getCount()).isZero();

    CyclicBarrier both = new CyclicBarrier(2);
    crew.run(2, i -> meet(both));
  }

  @ParameterizedTest
  @MethodSource("crews")
  void noThreadOutlivesCloseEvenWhenTheCloserIsInterrupted(Crew crew) {
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    CyclicBarrier all = new CyclicBarrier(MORE_THAN_CORES);
    crew.run(
        MORE_THAN_CORES,
        i -> {
          threads.add(Thread.currentThread());
          meet(all);
        });
    assertThat(threads).hasSize(MORE_THAN_CORES);
    threads.remove(Thread.currentThread());

    Thread.currentThread().interrupt();
    crew.close();
    assertThat(Thread.interrupted()).isTrue();
    assertThat(threads).noneMatch(Thread::isAlive);
    assertThatThrownBy(() -> crew.run(1, i -> {})).hasMessageContaining("closed");
  }

  @ParameterizedTest
  @MethodSource("crews")
  void closeFromAnotherThreadWaitsForRunningTasks(Crew crew) {
    CountDownLatch begun = new CountDownLatch(2);
    AtomicInteger ended = new AtomicInteger();
    CompletableFuture<Void> call =
        CompletableFuture.runAsync(
            () ->
                crew.run(
                    2,
                    i -> {
                      begun.countDown();
                      LockSupport.parkNanos(20_000_000);
                      ended.incrementAndGet();
                    }));
    await(() -> begun.await(60, SECONDS));
    crew.close();
    assertThat(ended).hasValue(2);
    call.join();
  }

  @ParameterizedTest
  @MethodSource("crews")
  void severalCallersTakeTurns(Crew crew) throws InterruptedException {
    int[] totals = new int[3];
    List<Thread> callers = new ArrayList<>();
    for (int caller = 0; caller < 4; caller++) {
      callers.add(
          new Thread(
              () -> {
                for (int round = 0; round < 50; round++) {
                  crew.run(3, i -> totals[i]++);
                }
              }));
    }
    callers.forEach(Thread::start);
    for (Thread caller : callers) {
      caller.join();
    }
    assertThat(totals).containsExactly(200, 200, 200);
  }
}
