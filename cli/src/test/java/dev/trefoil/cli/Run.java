package dev.trefoil.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.cli.frame.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/** One run of the trefoil command inside the test's process. Arguments go through toString. */
public record Run(int exit, byte[] bytes, String err) {
  public static Run trefoil(Object... args) {
    return withInput(new byte[0], args);
  }

  public static Run withInput(byte[] stdin, Object... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int exit =
        Main.run(
            Terminal.of(new ByteArrayInputStream(stdin), out, err),
            Arrays.stream(args).map(Object::toString).toArray(String[]::new));
    return new Run(exit, out.toByteArray(), err.toString(UTF_8));
  }

  public String out() {
    return new String(bytes, UTF_8);
  }
}
