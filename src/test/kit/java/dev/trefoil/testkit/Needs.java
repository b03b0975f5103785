package dev.trefoil.testkit;

import java.awt.GraphicsEnvironment;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;

/** What a test needs from the machine. When it is missing, the test skips by name; CI fails. */
public final class Needs {
  private Needs() {}

  /** Returns a folder of the public test vectors, such as {@code nist}. */
  public static Path vectors(String folder) {
    Path path = Path.of(System.getProperty("trefoil.vectors", "../shared/vectors"), folder);
    require(Files.isDirectory(path), "the " + folder + " vectors (set -Dtrefoil.vectors=DIR)");
    return path;
  }

  /** Returns a program on the PATH. */
  public static Path program(String name) {
    Optional<Path> found =
        Pattern.compile(File.pathSeparator)
            .splitAsStream(Objects.requireNonNullElse(System.getenv("PATH"), ""))
            .map(folder -> Path.of(folder, name))
            .filter(Files::isExecutable)
            .findFirst();
    require(found.isPresent(), "the program " + name);
    return found.orElseThrow();
  }

  /** Requires a display on which windows can open. */
  public static void display() {
    require(!GraphicsEnvironment.isHeadless(), "a display");
  }

  /** Requires anything else; {@code what} completes the sentence "it needs ...". */
  public static void require(boolean present, String what) {
    if (present) {
      return;
    }
    String test =
        StackWalker.getInstance()
            .walk(frames -> frames.filter(f -> f.getClassName().endsWith("Test")).findFirst())
            .map(frame -> frame.getClassName() + "." + frame.getMethodName())
            .orElse("A test");
    String message = test + " needs " + what;
    if ("true".equals(System.getenv("CI"))) {
      Assertions.fail(message + ", and nothing may skip in CI");
    }
    System.err.println("SKIPPED: " + message);
    Assumptions.abort(message);
  }
}
