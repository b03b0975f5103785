package dev.trefoil.system.sealed;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Other processes. Arguments go through toString. */
final class Child {
  private Child() {}

  /** Returns a JVM with this one's class path and the given heap. */
  static ProcessBuilder java(String heap, Class<?> main, Object... arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-Xmx" + heap, "-cp", System.getProperty("java.class.path")));
    command.add(main.getName());
    Stream.of(arguments).forEach(each -> command.add(each.toString()));
    return new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
  }

  static String run(Path folder, Object... words) throws IOException, InterruptedException {
    return run(folder, new ProcessBuilder(Stream.of(words).map(Object::toString).toList()));
  }

  /** Runs a program that must succeed, and returns all that it printed. */
  static String run(Path folder, ProcessBuilder program) throws IOException, InterruptedException {
    Path log = folder.resolve("child.log");
    int exit = exitOf(program.redirectErrorStream(true).redirectOutput(log.toFile()).start());
    assertThat(exit).as(Files.readString(log)).isZero();
    return Files.readString(log);
  }

  static int exitOf(Process process) throws InterruptedException {
    try {
      assertThat(process.waitFor(3, TimeUnit.MINUTES)).isTrue();
      return process.exitValue();
    } finally {
      process.destroyForcibly();
    }
  }
}
