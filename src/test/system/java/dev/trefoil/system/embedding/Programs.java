package dev.trefoil.system.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs other programs in a folder. */
record Programs(Path folder) {
  /** The embeddable jar, or its classes when the build has not packaged it. */
  static String library() {
    return classPath("[/\\\\]lib[/\\\\]target[/\\\\]|trefoil-lib");
  }

  /** Returns the entries of this JVM's class path that contain a match. */
  static String classPath(String regex) {
    String entries =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(entry -> entry.matches(".*(" + regex + ").*"))
            .collect(Collectors.joining(File.pathSeparator));
    assertThat(entries).as("class path entries like %s", regex).isNotEmpty();
    return entries;
  }

  static Path jdkTool(String name) {
    return Path.of(System.getProperty("java.home"), "bin", name);
  }

  /** Runs a program that must succeed, and returns all that it printed. */
  String run(Path program, String words, String... more) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(program.toString()));
    command.addAll(Arrays.asList(words.split(" ")));
    command.addAll(List.of(more));
    Path log = Files.createTempFile(folder, "output", ".log");
    Process process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      process.getOutputStream().close();
      assertThat(process.waitFor(3, TimeUnit.MINUTES)).as("%s ends", command).isTrue();
      String output = new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
      assertThat(process.exitValue()).as("%s printed %s", command, output).isZero();
      return output;
    } finally {
      process.destroyForcibly();
    }
  }
}
