package dev.trefoil.system.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.testkit.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Runs scripts in a folder, with the given environment and no other. */
public record Bash(Path folder, Map<String, String> environment) {
  public record Result(int exit, String out, String err) {}

  public Result run(String script) throws IOException, InterruptedException {
    Path bash = Needs.program("bash");
    Path source = Files.writeString(Files.createTempFile("script", ".sh"), script);
    Path out = Files.createTempFile("script", ".out");
    Path err = Files.createTempFile("script", ".err");
    ProcessBuilder builder =
        new ProcessBuilder(bash.toString(), source.toString())
            .directory(folder.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    builder.environment().clear();
    builder.environment().putAll(environment);
    Process process = builder.start();
    try {
      process.getOutputStream().close();
      boolean ended = process.waitFor(5, TimeUnit.MINUTES);
      assertThat(ended).as("the script ends:%n%s%n%s", script, text(err)).isTrue();
      return new Result(process.exitValue(), text(out), text(err));
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
      for (Path file : new Path[] {source, out, err}) {
        Files.delete(file);
      }
    }
  }

  /** Runs a script in which every command must succeed, and returns its standard output. */
  public String output(String script) throws IOException, InterruptedException {
    Result result = run("set -eo pipefail\n" + script);
    assertThat(result.exit()).as("exit code after%n%s%s", result.out(), result.err()).isZero();
    return result.out();
  }

  private static String text(Path file) throws IOException {
    return new String(Files.readAllBytes(file), UTF_8);
  }
}
