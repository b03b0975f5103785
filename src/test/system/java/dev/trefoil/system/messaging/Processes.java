package dev.trefoil.system.messaging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.cli.Main;
import dev.trefoil.messaging.home.Home;
import dev.trefoil.messaging.records.Address;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs the trefoil command as real processes with small heaps, and ends them all on closing. */
final class Processes implements AutoCloseable {
  record Running(Process process, Path log) {
    int exit() throws InterruptedException {
      assertThat(process.waitFor(3, TimeUnit.MINUTES)).as("the process ends").isTrue();
      return process.exitValue();
    }

    String output() throws IOException {
      return Files.readString(log);
    }

    void kill() throws InterruptedException {
      process.destroyForcibly().waitFor();
    }
  }

  private final Path folder;
  private final List<String> program;
  private final List<Running> started = new ArrayList<>();

  Processes(Path folder) {
    this(folder, List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
  }

  /** Takes the arguments with which Java starts the command. */
  Processes(Path folder, List<String> program) {
    this.folder = folder;
    this.program = program;
  }

  Running start(Object... args) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-Xmx64m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"));
    command.addAll(program);
    Arrays.stream(args).map(Object::toString).forEach(command::add);
    Path log = Files.createTempFile(folder, "process", ".log");
    Process process =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();
    started.add(new Running(process, log));
    return started.get(started.size() - 1);
  }

  /** Starts a server on a free port, and waits until it listens. */
  Running server(Path home, Object... more) throws Exception {
    List<Object> args =
        new ArrayList<>(List.of("server", "--headless", "--home", home, "--port", 0));
    args.addAll(List.of(more));
    Running server = start(args.toArray());
    Rig.await(
        "the server listens",
        () -> server.output().contains("Listening") || !server.process().isAlive());
    assertThat(server.output()).contains("Listening");
    return server;
  }

  static Address addressOf(Path home) throws IOException {
    return Home.open(home).serverStatus().orElseThrow().listening();
  }

  @Override
  public void close() throws InterruptedException {
    for (Running running : started) {
      running.kill();
    }
  }
}
