package dev.trefoil.cli.frame;

import java.io.Console;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Optional;

/**
 * The terminal that this process was started from. Java's {@link Console} exists only while neither
 * standard input nor output is redirected, so on Unix this asks {@code /dev/tty} and the system's
 * own tools.
 */
final class Tty {
  static final int OUTPUT = 1;
  static final int ERROR = 2;

  private static final File DEVICE = new File("/dev/tty");

  /** No terminal passes on a longer line. */
  private static final int MAX_LINE_BYTES = 4096;

  private Tty() {}

  /** Returns whether {@link #OUTPUT} or {@link #ERROR} goes to a terminal. */
  static boolean shows(int descriptor) {
    return DEVICE.exists()
        ? succeeds(new ProcessBuilder("/bin/sh", "-c", "test -t " + descriptor).inheritIO())
        : console().isPresent();
  }

  /** Reads a line without showing it, or returns nothing if there is no terminal to type at. */
  static Optional<char[]> askPassword(String prompt, Charset charset) throws IOException {
    Optional<Console> console = console();
    if (console.isPresent()) {
      return Optional.ofNullable(console.get().readPassword("%s", prompt));
    }
    SignalHook restore = new SignalHook(() -> stty("echo"));
    try (restore) {
      if (!stty("-echo")) {
        return Optional.empty();
      }
      try (RandomAccessFile device = new RandomAccessFile(DEVICE, "rw")) {
        device.write(prompt.getBytes(charset));
        char[] password = readLine(device, charset);
        device.write('\n');
        return Optional.of(password);
      } finally {
        stty("echo");
      }
    }
  }

  private static char[] readLine(RandomAccessFile device, Charset charset) throws IOException {
    byte[] bytes = new byte[MAX_LINE_BYTES];
    int length = 0;
    for (int b = device.read(); b >= 0 && b != '\n' && length < bytes.length; b = device.read()) {
      bytes[length++] = (byte) b;
    }
    CharBuffer decoded = charset.decode(ByteBuffer.wrap(bytes, 0, length));
    char[] line = Arrays.copyOf(decoded.array(), decoded.limit());
    Arrays.fill(bytes, (byte) 0);
    Arrays.fill(decoded.array(), '\0');
    return line;
  }

  private static boolean stty(String setting) {
    return succeeds(new ProcessBuilder("stty", setting).redirectInput(DEVICE));
  }

  private static boolean succeeds(ProcessBuilder tool) {
    try {
      return tool.start().onExit().join().exitValue() == 0;
    } catch (IOException noToolOrNoTerminal) {
      return false;
    }
  }

  private static Optional<Console> console() {
    return Optional.ofNullable(System.console()).filter(Tty::isTerminal);
  }

  /** Java 22 to 24 give a console even for redirected streams, and a method to tell. */
  private static boolean isTerminal(Console console) {
    try {
      return (Boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException olderJava) {
      return true;
    }
  }
}
