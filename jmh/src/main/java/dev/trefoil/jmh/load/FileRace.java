package dev.trefoil.jmh.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.jmh.harness.Jvm;
import dev.trefoil.sealed.AgeIdentity;
import dev.trefoil.sealed.AgeKeyFile;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Times whole commands on one file, with an X25519 key, which every age program takes. */
final class FileRace implements AutoCloseable {
  private static final int MEGABYTE = 1_000_000;

  /** A program that takes age's options, with the words that start each direction. */
  record Contender(String name, List<String> encrypt, List<String> decrypt) {
    static Contender trefoil(int threads) {
      String option = "--threads=" + threads;
      return new Contender(
          "trefoil " + option, trefoil("encrypt", option), trefoil("decrypt", option));
    }

    private static List<String> trefoil(String direction, String option) {
      List<String> command = Jvm.runningTrefoil("-Xmx64m");
      command.addAll(List.of(direction, option));
      return command;
    }

    static Contender age(String path) throws IOException, InterruptedException {
      String version = execute(List.of(path, "--version"));
      return new Contender("age " + version, List.of(path, "-e"), List.of(path, "-d"));
    }
  }

  /** The nanoseconds from each process's start to its end. */
  record RoundTrip(double encrypt, double decrypt) {}

  private final AgeIdentity identity = AgeIdentity.generateX25519();
  private final Path key;
  private final Path plain;
  private final Path sealed;
  private final Path opened;

  /** Works in a new folder inside the given one. */
  FileRace(Path parent) throws IOException {
    Path folder = Files.createTempDirectory(parent, "trefoil-bench");
    key = folder.resolve("key");
    plain = folder.resolve("plain");
    sealed = folder.resolve("sealed");
    opened = folder.resolve("opened");
    List.of(folder, key, plain, sealed, opened).forEach(path -> path.toFile().deleteOnExit());
  }

  /** Writes the key and the file. */
  void prepare(long bytes) throws IOException {
    Files.writeString(key, AgeKeyFile.toText(identity));
    byte[] block = new byte[MEGABYTE];
    new Random(1).nextBytes(block);
    try (OutputStream out = Files.newOutputStream(plain)) {
      for (long left = bytes; left > 0; left -= block.length) {
        out.write(block, 0, (int) Math.min(left, block.length));
      }
    }
  }

  /** Encrypts and decrypts, and checks that the file came back. */
  RoundTrip run(Contender program) throws IOException, InterruptedException {
    RoundTrip lap =
        new RoundTrip(
            time(program.encrypt(), "-r", identity.recipient(), "-o", sealed, plain),
            time(program.decrypt(), "-i", key, "-o", opened, sealed));
    if (Files.mismatch(plain, opened) >= 0) {
      throw new IllegalStateException(program.name() + " did not give the file back.");
    }
    Files.delete(sealed);
    Files.delete(opened);
    return lap;
  }

  private static double time(List<String> start, Object... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(start);
    for (Object argument : arguments) {
      command.add(argument.toString());
    }
    long before = System.nanoTime();
    execute(command);
    return (double) (System.nanoTime() - before);
  }

  private static String execute(List<String> command) throws IOException, InterruptedException {
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
    if (process.waitFor() != 0) {
      throw new IllegalStateException(command.get(0) + " failed: " + output);
    }
    return output;
  }

  @Override
  public void close() throws IOException {
    for (Path file : List.of(key, plain, sealed, opened)) {
      Files.deleteIfExists(file);
    }
  }
}
