package dev.trefoil.cli.messaging;

import dev.trefoil.cli.frame.Exit;
import dev.trefoil.cli.frame.Terminal;
import dev.trefoil.messaging.frontend.Failures;
import java.io.Closeable;
import java.io.IOException;

/** Stops something in good order, whether its command ends or SIGTERM or Ctrl-C comes first. */
final class OnSignal {
  /** The command's own work. */
  interface Work {
    int run() throws IOException, InterruptedException;
  }

  private OnSignal() {}

  /**
   * Runs the work, then stops.
   *
   * @param signalIsSuccess whether a signal is the usual way to end, and so gives exit code 0
   */
  static int stop(Closeable running, boolean signalIsSuccess, Terminal terminal, Work work)
      throws IOException, InterruptedException {
    Thread hook = new Thread(() -> stopAndExit(running, signalIsSuccess, terminal));
    Runtime.getRuntime().addShutdownHook(hook);
    try {
      return work.run();
    } finally {
      if (withdraw(hook)) {
        running.close();
      }
    }
  }

  private static boolean withdraw(Thread hook) {
    try {
      return Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException alreadyRunning) {
      return false;
    }
  }

  private static void stopAndExit(Closeable running, boolean signalIsSuccess, Terminal terminal) {
    try {
      running.close();
      if (signalIsSuccess) {
        Runtime.getRuntime().halt(Exit.OK);
      }
    } catch (IOException e) {
      terminal.err().println("trefoil: " + Failures.describe(e));
    }
  }
}
