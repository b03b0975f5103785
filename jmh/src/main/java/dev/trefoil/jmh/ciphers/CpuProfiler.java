package dev.trefoil.jmh.ciphers;

import com.sun.management.OperatingSystemMXBean;
import java.io.File;
import java.io.IOException;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;

/**
 * Reports how many cores the JVM keeps busy, with its collector and with threads that have ended.
 * The JIT compiler is left out, since it fills a core for seconds after a JVM starts.
 */
public final class CpuProfiler implements InternalProfiler {
  static final String BUSY_CORES = "cpu.cores";

  /** A compiler thread that ended would take its time out of the sum. */
  static final String KEEP_COMPILER_THREADS = "-XX:-UseDynamicNumberOfCompilerThreads";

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
    cpuBefore = cpuNanos();
    wallBefore = System.nanoTime();
  }

  @Override
  public List<ScalarResult> afterIteration(
      BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
    double cpu = Math.max(0, cpuNanos() - cpuBefore);
    double cores = cpu / (System.nanoTime() - wallBefore);
    return List.of(new ScalarResult(BUSY_CORES, cores, "cores", AggregationPolicy.AVG));
  }

  private long cpuNanos() {
    return system.getProcessCpuTime() - compilerNanos();
  }

  /** Linux tells each thread's time. Elsewhere only finished compilations can be counted. */
  private static long compilerNanos() {
    File[] threads = new File("/proc/self/task").listFiles();
    if (threads == null) {
      CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
      return compiler == null ? 0 : compiler.getTotalCompilationTime() * 1_000_000;
    }
    return Arrays.stream(threads).mapToLong(thread -> nanosIfCompiler(thread.toPath())).sum();
  }

  private static long nanosIfCompiler(Path thread) {
    try {
      return Files.readString(thread.resolve("comm")).contains("Compiler")
          ? Long.parseLong(Files.readString(thread.resolve("schedstat")).split(" ", 2)[0])
          : 0;
    } catch (IOException ended) {
      return 0;
    }
  }
}
