package dev.trefoil.jmh.parallel;

import dev.trefoil.formula.LevelRunner;
import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.JmhDefaults;
import dev.trefoil.threads.EngineKind;
import java.math.BigInteger;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** The paper's homogeneous doubling on ever larger operands, to find where threads start to pay. */
@State(Scope.Thread)
public class SizeBenchmark extends JmhDefaults {
  @Param({"256", "4096", "65536"})
  public int bits;

  @Param({"sequential", "threads", "workers"})
  public String engine;

  private Operands operands;
  private LevelRunner runner;

  /** Names the benchmark. */
  public static Case of(int bits, EngineKind engine) {
    return Case.of(SizeBenchmark.class, "doubling").with("bits", bits).with("engine", engine);
  }

  /** Makes the operands and opens the engine's runner. */
  @Setup
  public void open() {
    operands = new Operands(PointFormula.PAPERS_DOUBLING.schedule(), bits);
    runner = EngineKind.named(engine).openRunner();
  }

  /** Ends the runner's threads. */
  @TearDown
  public void close() {
    runner.close();
  }

  /** One doubling. */
  @Benchmark
  public List<BigInteger> doubling() {
    return operands.next().run(runner);
  }
}
