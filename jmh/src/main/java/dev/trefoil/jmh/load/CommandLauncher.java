package dev.trefoil.jmh.load;

import dev.trefoil.jmh.harness.Jvm;
import dev.trefoil.messaging.home.Home;
import dev.trefoil.messaging.home.Invitations;
import dev.trefoil.messaging.records.Address;
import dev.trefoil.messaging.records.PublicIdentity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Starts the {@code trefoil} command in fresh JVMs, as users do. */
final class CommandLauncher {
  /** A server process, which closing stops. */
  record Serving(Process process, Address address) implements AutoCloseable {
    @Override
    public void close() {
      process.destroy();
      process.onExit().join();
    }
  }

  private final Path log;

  CommandLauncher(Path scratch) {
    log = scratch.resolve("log");
  }

  private ProcessBuilder command(String heap, Object... args) {
    List<String> command = Jvm.runningTrefoil("-Xmx" + heap, "-XX:+ExitOnOutOfMemoryError");
    Arrays.stream(args).map(Object::toString).forEach(command::add);
    return new ProcessBuilder(command)
        .redirectError(ProcessBuilder.Redirect.appendTo(log.toFile()));
  }

  /** Runs a command that must succeed, and returns its time from start to exit in nanoseconds. */
  double time(String heap, Path output, Object... args) throws IOException, InterruptedException {
    long start = System.nanoTime();
    int exit = command(heap, args).redirectOutput(output.toFile()).start().waitFor();
    long nanos = System.nanoTime() - start;
    if (exit != 0) {
      throw new IllegalStateException("trefoil " + args[0] + " failed: " + Files.readString(log));
    }
    return (double) nanos;
  }

  /** Starts a server with default limits, and returns once it listens. */
  Serving serve(String heap, Path home) throws IOException {
    Process process = command(heap, "server", "--headless", "--port", 0, "--home", home).start();
    if (process.inputReader().readLine() == null) {
      throw new IllegalStateException("the server did not start: " + Files.readString(log));
    }
    return new Serving(process, Home.open(home).serverStatus().orElseThrow().listening());
  }

  /** Pins a client in a server's home without a connection, so that the server stays cold. */
  static void admit(Home server, PublicIdentity client, String name) throws IOException {
    Invitations invitations = server.invitations();
    Address unused = Address.parse("localhost");
    invitations.redeem(
        invitations.issue(unused, name, Invitations.DEFAULT_LIFETIME).token(), client, name);
  }
}
