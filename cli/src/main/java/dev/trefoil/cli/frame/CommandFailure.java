package dev.trefoil.cli.frame;

/** Ends a command with an exit code and a message that names the cause and the way out. */
public final class CommandFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int exitCode;

  private CommandFailure(int exitCode, String message) {
    super(message);
    this.exitCode = exitCode;
  }

  /** A check failed: exit code 1. */
  public static CommandFailure failed(String message) {
    return new CommandFailure(Exit.FAILED, message);
  }

  /** The usage is wrong or an input is unusable: exit code 2. */
  public static CommandFailure usage(String message) {
    return new CommandFailure(Exit.USAGE, message);
  }

  int exitCode() {
    return exitCode;
  }
}
