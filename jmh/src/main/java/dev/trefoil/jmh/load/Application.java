package dev.trefoil.jmh.load;

import dev.trefoil.messaging.home.Home;
import dev.trefoil.messaging.home.Invitations;
import dev.trefoil.messaging.identity.PublicIdentity;
import dev.trefoil.messaging.wire.Address;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Starts the {@code trefoil} command in fresh JVMs, as users do. */
final class Application {
  /** A server process, which closing stops. */
  record Serving(Process process, Address address) implements AutoCloseable {
    @Override
    public void close() {
      process.destroy();
      process.onExit().join();
    }
  }

  private final Path jar;
  private final Path log;

  /** Finds the application's jar beside this one, or where the build puts it. */
  Application(Path scratch) throws URISyntaxException {
    Path own =
        Path.of(Application.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    Path beside = own.resolveSibling("trefoil.jar");
    jar = Files.exists(beside) ? beside : own.resolveSibling("../../cli/target/trefoil.jar");
    if (!Files.exists(jar)) {
      throw new IllegalArgumentException(
          "cannot find trefoil.jar; run this as ./trefoil bench load");
    }
    log = scratch.resolve("log");
  }

  private ProcessBuilder command(String heap, Object... args) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-Xmx" + heap, "-XX:+ExitOnOutOfMemoryError", "-jar", jar.toString()));
    Arrays.stream(args).map(Object::toString).forEach(command::add);
    return new ProcessBuilder(command)
        .redirectError(ProcessBuilder.Redirect.appendTo(log.toFile()));
  }

  /** Runs a command that must succeed, and returns its time from start to exit in nanoseconds. */
  long time(String heap, Path output, Object... args) throws IOException, InterruptedException {
    long start = System.nanoTime();
    int exit = command(heap, args).redirectOutput(output.toFile()).start().waitFor();
    long nanos = System.nanoTime() - start;
    if (exit != 0) {
      throw new IllegalStateException("trefoil " + args[0] + " failed: " + Files.readString(log));
    }
    return nanos;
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
