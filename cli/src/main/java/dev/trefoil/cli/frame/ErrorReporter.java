package dev.trefoil.cli.frame;

import dev.trefoil.support.Failures;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.security.GeneralSecurityException;
import java.security.KeyException;
import java.security.spec.InvalidKeySpecException;
import java.util.concurrent.CancellationException;
import picocli.CommandLine;
import picocli.CommandLine.IExecutionExceptionHandler;
import picocli.CommandLine.IParameterExceptionHandler;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * Turns whatever ends a command into a message and an exit code. A {@link CommandFailure} carries
 * its own code. An unusable key, an {@link IllegalArgumentException} and an {@link IOException}
 * give 2; any other {@link GeneralSecurityException} gives 1. A stack trace appears only when the
 * environment sets {@code TREFOIL_DEBUG}.
 */
public final class ErrorReporter implements IExecutionExceptionHandler, IParameterExceptionHandler {
  private final Terminal terminal;

  /** Reports to the terminal's standard error. */
  public ErrorReporter(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public int handleParseException(ParameterException error, String[] args) {
    terminal.complain(reason(error));
    UnmatchedArgumentException.printSuggestions(error, terminal.err());
    String command = error.getCommandLine().getCommandSpec().qualifiedName();
    terminal.err().println("See '" + command + " --help'.");
    return Exit.USAGE;
  }

  private static String reason(ParameterException error) {
    if (error instanceof UnmatchedArgumentException unmatched
        && !unmatched.isUnknownOption()
        && !unmatched.getUnmatched().isEmpty()) {
      String word = "'" + unmatched.getUnmatched().get(0) + "'";
      return error.getCommandLine().getSubcommands().isEmpty()
          ? word + " is one argument too many; put quotes around a value that has spaces"
          : "there is no command " + word;
    }
    // A converter's own reason says more than picocli's wrapping of it.
    return describe(error.getCause() instanceof IllegalArgumentException reason ? reason : error);
  }

  @Override
  public int handleExecutionException(Exception error, CommandLine line, ParseResult parsed) {
    if (System.getenv("TREFOIL_DEBUG") != null) {
      error.printStackTrace(terminal.err());
    }
    Exception cause = error instanceof UncheckedIOException wrapper ? wrapper.getCause() : error;
    if (cause instanceof IOException && terminal.readerLeft()) {
      return Exit.USAGE;
    }
    if (cause instanceof CommandFailure failure) {
      terminal.complain(describe(failure));
      return failure.exitCode();
    }
    if (cause instanceof IOException
        || cause instanceof IllegalArgumentException
        || cause instanceof KeyException
        || cause instanceof InvalidKeySpecException) {
      terminal.complain(describe(cause));
      return Exit.USAGE;
    }
    if (cause instanceof GeneralSecurityException) {
      terminal.complain(describe(cause));
    } else if (cause instanceof CancellationException || cause instanceof InterruptedException) {
      terminal.complain("cancelled");
    } else {
      terminal.complain("internal error: " + cause + " (set TREFOIL_DEBUG=1 to see where)");
    }
    return Exit.FAILED;
  }

  /** Flushes the streams. A run whose results could not be written has not succeeded. */
  public int finish(int exitCode) {
    terminal.err().flush();
    if (terminal.out().checkError() && exitCode == Exit.OK) {
      if (!terminal.readerLeft()) {
        terminal.complain("could not write to standard output; check that its disk has room");
      }
      return Exit.USAGE;
    }
    return exitCode;
  }

  private static String describe(Throwable error) {
    String wayOut =
        error instanceof FileAlreadyExistsException ? ", or give --force to replace it" : "";
    return Failures.explain(error) + wayOut;
  }
}
