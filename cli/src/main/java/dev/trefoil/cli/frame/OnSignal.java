package dev.trefoil.cli.frame;

import dev.trefoil.support.Failures;
import java.io.Closeable;
import java.io.IOException;

/** Stops something in good order, whether its command ends or SIGTERM or Ctrl-C comes first. */
public final class OnSignal {
  /** The command's own work. */
  public interface CommandBody {
    int run() throws IOException, InterruptedException;
  }

  private OnSignal() {}

  /**
   * Runs the work, then stops.
   *
   * @param signalIsSuccess whether a signal is the usual way to end, and so gives exit code 0
   */
  public static int stop(
      Closeable running, boolean signalIsSuccess, Terminal terminal, CommandBody work)
      throws IOException, InterruptedException {
    SignalHook hook = new SignalHook(() -> stopAndExit(running, signalIsSuccess, terminal));

    try {
      return work.run();
    } finally {
      if (hook.withdraw()) {
        running.close();
      }
    }
  }

  private static void stopAndExit(Closeable running, boolean signalIsSuccess, Terminal terminal) {
    try {
      running.close();
      if (signalIsSuccess) {
        Runtime.getRuntime().halt(Exit.OK);
      }
    } catch (IOException e) {
      terminal.complain(Failures.explain(e));
    }
  }
}
