package dev.trefoil.jmh.parallel;

import dev.trefoil.internal.threads.Crew;
import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.JmhDefaults;
import java.math.BigInteger;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** What the workers engine pays for a level, apart from its arithmetic. */
@State(Scope.Thread)
public class HandOverBenchmark extends JmhDefaults {
  private static final int SPINS_BEFORE_YIELDING = 1_000;

  /** Names the benchmark. */
  public static final Case CASE = Case.of(HandOverBenchmark.class, "handOver");

  private final Crew crew = Crew.workers(2);
  private BigInteger number = BigInteger.ONE.shiftLeft(255);

  /** Ends the worker. */
  @TearDown
  public void close() {
    crew.close();
  }

  /**
   * Passes a new 256-bit number to the worker and reads the one that it makes, as a level does. The
   * caller's own task waits for it, or else the caller would take so small a task back.
   */
  @Benchmark
  public BigInteger handOver() {
    BigInteger operand = number.add(BigInteger.ONE);
    AtomicReference<BigInteger> result = new AtomicReference<>();
    crew.run(
        2,
        i -> {
          if (i == 1) {
            result.set(operand.add(BigInteger.ONE));
          } else {
            await(result);
          }
        });
    number = Objects.requireNonNull(result.get());
    return number;
  }

  @SuppressWarnings("ThreadPriorityCheck") // On one core, the worker cannot run until we yield.
  private static void await(AtomicReference<BigInteger> result) {
    for (int spins = 0; result.get() == null; spins++) {
      if (spins < SPINS_BEFORE_YIELDING) {
        Thread.onSpinWait();
      } else {
        Thread.yield();
      }
    }
  }
}
