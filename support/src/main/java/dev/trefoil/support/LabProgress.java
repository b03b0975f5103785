package dev.trefoil.support;

import java.util.concurrent.CancellationException;

/**
 * Hears how far long work is. The work calls {@link #report} several times a second, from any
 * thread. To cancel it, interrupt the thread that started it, as with the engines.
 */
@FunctionalInterface
public interface LabProgress {
  /** Shows nothing. Work that reports here can still be cancelled. */
  LabProgress NONE = (stage, done, total) -> {};

  /** Shows the state. Listeners implement this, cheaply and safely for threads. */
  void show(String stage, long done, long total);

  /**
   * Says that {@code done} of {@code total} steps of a stage are done.
   *
   * @param total an estimate, which {@code done} may pass, or 0 if there is none
   * @throws CancellationException if the calling thread has been interrupted
   */
  default void report(String stage, long done, long total) {
    checkCancelled();
    show(stage, done, total);
  }

  /**
   * For inner loops that have nothing to report.
   *
   * @throws CancellationException if the calling thread has been interrupted; the flag stays set
   */
  static void checkCancelled() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("cancelled");
    }
  }
}
