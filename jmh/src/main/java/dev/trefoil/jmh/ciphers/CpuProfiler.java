package dev.trefoil.jmh.ciphers;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;

/** Reports how many cores the whole JVM keeps busy, its collector and compiler included. */
public final class CpuProfiler implements InternalProfiler {
  static final String BUSY_CORES = "cpu.cores";

  private final OperatingSystemMXBean system =
      (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
  private long wallBefore;
  private long cpuBefore;

  @Override
  public String getDescription() {
    return "The process's CPU time over wall-clock time";
  }

  @Override
  public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
    cpuBefore = system.getProcessCpuTime();
    wallBefore = System.nanoTime();
  }

  @Override
  public List<ScalarResult> afterIteration(
      BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
    double cpu = system.getProcessCpuTime() - cpuBefore;
    double cores = cpu / (System.nanoTime() - wallBefore);
    return List.of(new ScalarResult(BUSY_CORES, cores, "cores", AggregationPolicy.AVG));
  }
}
