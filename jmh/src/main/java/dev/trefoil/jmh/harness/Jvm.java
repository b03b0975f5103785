package dev.trefoil.jmh.harness;

import java.lang.management.ManagementFactory;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Command lines for new JVMs of the kind that this one is. */
public final class Jvm {
  private Jvm() {}

  /** Returns the words that run a class of the benchmarks. Arguments can be added. */
  public static List<String> running(Class<?> main, String... options) {
    List<String> command = java(options);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    return command;
  }

  /**
   * Returns the words that run the {@code trefoil} command. Arguments can be added.
   *
   * @throws IllegalArgumentException if its jar is neither beside this one nor where it is built
   */
  public static List<String> runningTrefoil(String... options) {
    List<String> command = java(options);
    command.addAll(List.of("-jar", applicationJar().toString()));
    return command;
  }

  /** Returns this JVM's options, except for the Vector API's module. Others can be added. */
  static List<String> inheritedOptions() {
    List<String> options =
        new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
    options.removeIf(Jmh.VECTORS::equals);
    return options;
  }

  private static List<String> java(String... options) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(options));
    return command;
  }

  private static Path applicationJar() {
    Path own;
    try {
      own = Path.of(Jvm.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
    return Stream.of("trefoil.jar", "../../cli/target/trefoil.jar")
        .map(place -> own.resolveSibling(place).normalize())
        .filter(Files::isRegularFile)
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "cannot find trefoil.jar; start this benchmark with the trefoil command"));
  }
}
