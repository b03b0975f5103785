package dev.trefoil.jmh.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.Profiler;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Times cases with JMH, as wall-clock nanoseconds a call. JMH's own output appears only when the
 * environment sets {@code TREFOIL_DEBUG}.
 *
 * <p>Forks get this JVM's options, except for the Vector API's module, which an application does
 * not have unless it asks: {@code withJvmOptions(Jmh.VECTORS)}.
 */
public final class Jmh {
  /** The option that lets a JVM use SIMD lanes. */
  public static final String VECTORS = "--add-modules=jdk.incubator.vector";

  private final List<String> jvmOptions = new ArrayList<>();
  private final List<Class<? extends Profiler>> profilers = new ArrayList<>();

  /** Starts with no profiler. */
  public Jmh() {
    jvmOptions.addAll(Jvm.inheritedOptions());
  }

  /** Adds options for the forks. */
  public Jmh withJvmOptions(String... options) {
    jvmOptions.addAll(List.of(options));
    return this;
  }

  /** Adds a profiler, whose figures become {@link Result#counter counters}. */
  public Jmh withProfiler(Class<? extends Profiler> profiler) {
    profilers.add(profiler);
    return this;
  }

  /** Times the cases in order, with progress. A case that is listed again gains samples. */
  public Results measure(List<Case> cases, Timing timing, PrintWriter err) {
    Results results = new Results(Machine.current(), timing.toString());
    ProgressLog progress = new ProgressLog(err, cases.size());
    for (Case next : cases) {
      progress.begin(next);
      results.add(next, measure(next, timing));
    }
    progress.finish();
    return results;
  }

  /**
   * Times one case.
   *
   * @throws IllegalStateException with the reason, if the benchmark fails
   */
  public Result measure(Case wanted, Timing timing) {
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include("\\." + Pattern.quote(wanted.benchmark()) + "$")
            .mode(Mode.AverageTime)
            .timeUnit(TimeUnit.NANOSECONDS)
            .forks(timing.forks())
            .warmupIterations(timing.warmUps())
            .warmupTime(TimeValue.milliseconds(timing.millis()))
            .measurementIterations(timing.iterations())
            .measurementTime(TimeValue.milliseconds(timing.millis()))
            .jvmArgs(jvmOptions.toArray(String[]::new))
            .shouldFailOnError(true);
    wanted.parameters().forEach(options::param);
    profilers.forEach(options::addProfiler);
    OutputStream log =
        System.getenv("TREFOIL_DEBUG") == null ? OutputStream.nullOutputStream() : System.err;
    try {
      return resultOf(
          new Runner(
                  options.build(),
                  OutputFormatFactory.createFormatInstance(
                      new PrintStream(log, true, UTF_8), VerboseMode.NORMAL))
              .runSingle());
    } catch (RunnerException e) {
      throw new IllegalStateException(
          "JMH could not time '" + wanted + "': " + reason(e) + " (TREFOIL_DEBUG=1 shows its log)",
          e);
    }
  }

  private static Result resultOf(RunResult run) {
    List<Double> samples = new ArrayList<>();
    for (BenchmarkResult fork : run.getBenchmarkResults()) {
      fork.getIterationResults().forEach(each -> samples.add(each.getPrimaryResult().getScore()));
    }
    Map<String, Double> counters = new HashMap<>();
    run.getSecondaryResults().forEach((name, result) -> counters.put(name, result.getScore()));
    return new Result(samples, counters);
  }

  /** JMH wraps what a benchmark threw, as a cause and then as a suppressed exception. */
  private static String reason(Throwable error) {
    if (error.getSuppressed().length > 0) {
      return reason(error.getSuppressed()[0]);
    }
    return error.getCause() == null ? String.valueOf(error.getMessage()) : reason(error.getCause());
  }
}
