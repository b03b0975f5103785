package dev.trefoil.cli.frame;

import dev.trefoil.support.LocaleFaults;
import java.io.IOException;
import java.nio.CharBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A password from {@code --password-file} or the terminal, never from an argument. */
public final class PasswordOption {
  private static final int FILE_LIMIT = 64 * 1024;

  @Option(
      names = "--password-file",
      paramLabel = "FILE",
      description = "Read the password from the first line of FILE (- is standard input).")
  private @Nullable Path file;

  private @Nullable String fromFile;

  private String option = "--password-file";

  /** Returns a second password of one command, whose file another option names. */
  public static PasswordOption from(String option, @Nullable Path file) {
    PasswordOption password = new PasswordOption();
    password.option = option;
    password.file = file;
    return password;
  }

  /** Returns whether {@code --password-file} was given. */
  public boolean given() {
    return file != null;
  }

  /** Returns the file that was named, if one was. */
  public Optional<Path> file() {
    return Optional.ofNullable(file);
  }

  /**
   * Returns the password of something that exists.
   *
   * @param what completes "Password for ...", such as a file's name
   */
  public char[] read(Terminal terminal, String what) throws IOException {
    return file != null
        ? firstLine(terminal, file)
        : ask(terminal, "Password for ", what, ". " + LocaleFaults.OLD_PASSWORD);
  }

  /** Returns a password for something new. The terminal asks twice. */
  public char[] choose(Terminal terminal, String what) throws IOException {
    if (file != null) {
      return firstLine(terminal, file);
    }
    char[] password = ask(terminal, "New password for ", what, "");
    char[] again = ask(terminal, "Repeat the password for ", what, "");
    boolean same = Arrays.equals(password, again);
    Arrays.fill(again, '\0');
    if (!same) {
      throw CommandFailure.usage("the two passwords differ; try again");
    }
    return password;
  }

  private char[] firstLine(Terminal terminal, Path path) throws IOException {
    if (fromFile == null) {
      fromFile = terminal.readText(path, FILE_LIMIT).lines().findFirst().orElse("");
    }
    if (fromFile.isEmpty()) {
      throw CommandFailure.usage(
          "the first line of " + Terminal.nameOf(path) + " is empty; put the password there");
    }
    return fromFile.toCharArray();
  }

  private char[] ask(Terminal terminal, String prompt, String what, String hint)
      throws IOException {
    char[] typed =
        terminal
            .askPassword(prompt + what + ": ")
            .filter(password -> password.length > 0)
            .orElseThrow(
                () ->
                    CommandFailure.usage(
                        what
                            + " needs a password; type one at a terminal, or give "
                            + option
                            + " FILE"));
    // Any other password of as many such letters would be the same.
    if (LocaleFaults.isMangled(CharBuffer.wrap(typed))) {
      throw CommandFailure.usage(LocaleFaults.refusal("the password") + hint);
    }
    return typed;
  }
}
