package dev.trefoil.support;

import java.util.concurrent.CancellationException;

/** Work is cancelled by interrupting its thread. It then throws, and the interrupt stays set. */
public final class Cancellation {
  private Cancellation() {}

  /** Throws {@link CancellationException} if the thread was interrupted. */
  public static void check() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("cancelled");
    }
  }

  /** Sets again the interrupt that ended a wait, and returns the exception to throw. */
  public static CancellationException after(InterruptedException interruption) {
    Thread.currentThread().interrupt();
    CancellationException cancelled = new CancellationException("cancelled");
    cancelled.initCause(interruption);
    return cancelled;
  }
}
