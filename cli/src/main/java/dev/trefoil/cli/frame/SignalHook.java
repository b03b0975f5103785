package dev.trefoil.cli.frame;

/** Something to do if Ctrl-C or SIGTERM ends the process before this is closed. */
public final class SignalHook implements AutoCloseable {
  private final Thread thread;

  /** The process ends as soon as the action returns. */
  public SignalHook(Runnable action) {
    thread = new Thread(action, "trefoil-signal");
    Runtime.getRuntime().addShutdownHook(thread);
  }

  /** Returns false if it is too late, because a signal has started the action. */
  public boolean withdraw() {
    try {
      return Runtime.getRuntime().removeShutdownHook(thread);
    } catch (IllegalStateException shuttingDown) {
      return false;
    }
  }

  @Override
  public void close() {
    withdraw();
  }
}
