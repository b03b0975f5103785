package dev.trefoil.jmh.parallel;

import dev.trefoil.internal.threads.Crew;
import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.JmhDefaults;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** What the threads engine pays for a level, apart from its arithmetic. */
@State(Scope.Thread)
public class StartBenchmark extends JmhDefaults {
  @Param({"1", "4"})
  public int threads;

  private final Crew crew = Crew.freshThreads();

  /** Names the benchmark. */
  public static Case of(int threads) {
    return Case.of(StartBenchmark.class, "startAndJoin").with("threads", threads);
  }

  /** Starts threads that do nothing, and joins them. */
  @Benchmark
  public void startAndJoin() {
    crew.run(threads, i -> {});
  }
}
