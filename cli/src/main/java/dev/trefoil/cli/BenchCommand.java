package dev.trefoil.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.cli.frame.CommandFailure;
import dev.trefoil.cli.frame.SignalHook;
import dev.trefoil.cli.frame.TrefoilCommand;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;

/**
 * Hands over to {@code benchmarks.jar} in a JVM of its own, which keeps JMH and the providers that
 * Trefoil is compared with out of the application.
 */
@Command(
    name = "bench",
    description = "Measure Trefoil on this machine.",
    preprocessor = BenchCommand.PassOptionsOn.class,
    footer = {
      "%nExamples:",
      "  trefoil bench                 list the benchmarks",
      "  trefoil bench amdahl          what threads and SIMD lanes buy, as an HTML report",
      "  trefoil bench peers           Trefoil beside Bouncy Castle, SunEC and a native provider",
      "  trefoil bench peers --help    one benchmark's options"
    })
public final class BenchCommand extends TrefoilCommand {
  private static final String VECTORS = "--add-modules=jdk.incubator.vector";

  /** These time no lanes, and the tuned engine must not turn to them in the middle. */
  private static final List<String> SCALAR = List.of("ciphers", "studies", "sealed", "load");

  @Parameters(paramLabel = "BENCHMARK", description = "A benchmark's name, then its options.")
  List<String> arguments = new ArrayList<>();

  /** Leaves everything after the benchmark's name, {@code --help} too, to the benchmark. */
  static final class PassOptionsOn implements IParameterPreprocessor {
    @Override
    public boolean preprocess(
        Stack<String> args, CommandSpec command, ArgSpec unused, Map<String, Object> info) {
      if (!args.isEmpty() && !args.peek().startsWith("-")) {
        args.push("--");
      }
      return false;
    }
  }

  @Override
  public Integer call() throws IOException, InterruptedException, URISyntaxException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(jvmOptions());
    command.addAll(List.of("-cp", benchmarksJar().toString(), "dev.trefoil.jmh.Main"));
    command.addAll(arguments);
    Process jvm = new ProcessBuilder(command).start();
    SignalHook stopper = new SignalHook(() -> stop(jvm));
    try (stopper) {
      Thread errors = copy(jvm.errorReader(UTF_8), terminal().err());
      Thread results = copy(jvm.inputReader(UTF_8), terminal().out());
      errors.join();
      results.join();
      return jvm.waitFor();
    } finally {
      stop(jvm);
    }
  }

  /**
   * This JVM's options, the Vector API, and those without which JMH and native code draw warnings.
   */
  private List<String> jvmOptions() {
    List<String> options =
        new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
    options.remove(VECTORS);
    if (!arguments.isEmpty() && !SCALAR.contains(arguments.get(0))) {
      options.add(VECTORS);
    }
    if (Runtime.version().feature() >= 24) {
      options.add("--enable-native-access=ALL-UNNAMED");
      options.add("--sun-misc-unsafe-memory-access=allow");
    }
    return options;
  }

  /** Looks beside the application's jar, and then where the build puts it. */
  private static Path benchmarksJar() throws URISyntaxException {
    Path own =
        Path.of(BenchCommand.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    Path beside = own.resolveSibling("benchmarks.jar");
    Path built = own.resolveSibling("../../jmh/target/benchmarks.jar").normalize();
    if (!Files.isRegularFile(beside) && !Files.isRegularFile(built)) {
      throw CommandFailure.usage(
          "cannot find " + built + "; build it with: mvn -DskipTests -pl jmh -am package");
    }
    return Files.isRegularFile(beside) ? beside : built;
  }

  /** The JVM has no switch for its warning about the Vector API, so that line is dropped. */
  private static Thread copy(BufferedReader from, PrintWriter to) {
    Thread thread =
        new Thread(
            () -> {
              try {
                for (String line = from.readLine(); line != null; line = from.readLine()) {
                  if (!line.startsWith("WARNING: Using incubator modules")) {
                    to.println(line);
                  }
                }
              } catch (IOException e) {
                to.println("trefoil: the benchmark was stopped");
              }
            });
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  /** Ends the benchmark's JVM and its forks, if they still run. */
  private static void stop(Process jvm) {
    List<ProcessHandle> forks = jvm.descendants().toList();
    jvm.destroy();
    forks.forEach(ProcessHandle::destroy);
  }
}
