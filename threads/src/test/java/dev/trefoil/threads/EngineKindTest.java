package dev.trefoil.threads;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.OperationListener;
import dev.trefoil.curve.Point;
import dev.trefoil.curve.Strategy;
import dev.trefoil.engine.Engine;
import dev.trefoil.formula.CurveForm;
import dev.trefoil.formula.LevelRunner;
import dev.trefoil.formula.Packing;
import dev.trefoil.formula.PointOperation;
import dev.trefoil.formula.Projection;
import dev.trefoil.internal.formulas.Evaluation;
import dev.trefoil.internal.formulas.Formulas;
import dev.trefoil.internal.formulas.Schedule;
import dev.trefoil.internal.formulas.Step;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Timeout(120)
class EngineKindTest {
  private static final EllipticCurve CURVE = EllipticCurve.named("dik256k1");
  private static final Point G = CURVE.basePoint();
  private static final Schedule DOUBLING =
      Formulas.schedule(
          CurveForm.DIK, Projection.HOMOGENEOUS, PointOperation.DOUBLING, Packing.PAPER);

  /**
   * Doubles G, and returns each step's thread. The first {@code together} steps of a level of
   * products wait for each other, so the doubling ends only if they run at the same time.
   */
  private static Map<Step, Thread> doubleWithMeetings(EngineKind kind, int together) {
    Map<Step, Thread> threads = new ConcurrentHashMap<>();
    try (LevelRunner runner = kind.openRunner()) {
      List<BigInteger> inputs = List.of(G.x(), G.y(), BigInteger.ONE);
      Evaluation evaluation = new Evaluation(DOUBLING, CURVE.p(), CURVE.a(), CURVE.b(), inputs);
      for (Schedule.Level level : DOUBLING.levels()) {
        int parties = level.isMultiplication() ? Math.min(together, level.steps().size()) : 1;
        CyclicBarrier barrier = new CyclicBarrier(parties);
        level.runOn(
            runner,
            step -> {
              threads.put(step, Thread.currentThread());
              if (level.steps().indexOf(step) < parties) {
                meet(barrier);
              }
              evaluation.execute(step);
            });
      }
      List<BigInteger> out = DOUBLING.formula().outputs().stream().map(evaluation::value).toList();
      BigInteger x = out.get(0).multiply(out.get(2).modInverse(CURVE.p())).mod(CURVE.p());
      assertThat(x).isEqualTo(Engine.tuned().twice(G).x());
    }
    return threads;
  }

  private static void meet(CyclicBarrier barrier) {
    try {
      barrier.await(60, SECONDS);
    } catch (Exception e) {
      throw new AssertionError("the level's products did not run at the same time", e);
    }
  }

  @Test
  void threadsRunsALevelsProductsAtOnceWithANewThreadForEveryStep() {
    Map<Step, Thread> threads = doubleWithMeetings(EngineKind.THREADS, 4);
    assertThat(threads.values())
        .hasSameSizeAs(DOUBLING.formula().steps())
        .doesNotHaveDuplicates()
        .doesNotContain(Thread.currentThread())
        .noneMatch(Thread::isAlive);
  }

  @Test
  void workersShareProductsOnTheSameFewThreadsAndKeepSumsOnTheCaller() {
    int count = EngineKind.workerThreads();
    Map<Step, Thread> threads = doubleWithMeetings(EngineKind.WORKERS, count);
    assertThat(threads.values().stream().distinct())
        .hasSize(Math.min(count, 4))
        .filteredOn(Thread::isAlive)
        .containsExactly(Thread.currentThread());
    assertThat(threads)
        .allSatisfy(
            (step, thread) ->
                assertThat(step.kind() != Step.Kind.SUM || thread == Thread.currentThread())
                    .isTrue());
  }

  @ParameterizedTest
  @EnumSource(names = {"THREADS", "WORKERS"})
  void anInterruptStopsAMultiplicationAndLeavesTheEngineUsable(EngineKind kind) {
    AtomicInteger operations = new AtomicInteger();
    OperationListener interrupter =
        operation -> {
          if (operations.incrementAndGet() == 3) {
            Thread.currentThread().interrupt();
          }
        };
    try (Engine engine = kind.open(Strategy.DEFAULT, interrupter)) {
      assertThatThrownBy(() -> engine.multiply(G, CURVE.order().shiftRight(1)))
          .isInstanceOf(CancellationException.class);
      assertThat(Thread.interrupted()).isTrue();
      assertThat(operations).hasValue(3);
      assertThat(engine.twice(G)).isEqualTo(Engine.tuned().twice(G));
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"THREADS", "WORKERS"})
  void aClosedEngineRefusesWork(EngineKind kind) {
    Engine engine = kind.open(Strategy.DEFAULT);
    engine.twice(G);
    engine.close();
    engine.close();
    assertThatThrownBy(() -> engine.twice(G)).isInstanceOf(IllegalStateException.class);
  }

  @ParameterizedTest
  @EnumSource
  void enginesGoByTheirNames(EngineKind kind) {
    try (Engine engine = kind.open(Strategy.DEFAULT)) {
      assertThat(EngineKind.named(engine.name())).isEqualTo(kind);
    }
    assertThatThrownBy(() -> EngineKind.named("fast"))
        .hasMessageContaining("tuned, sequential, threads, workers");
  }
}
