package dev.trefoil.gui.shell;

import dev.trefoil.gui.widget.Wording;
import dev.trefoil.support.Daemons;
import dev.trefoil.support.IoCall;
import java.io.Closeable;
import java.io.IOException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;

/**
 * Keeps a view current: loads on a thread of its own, and shows on the event thread. It also loads
 * unasked, because commands may change the same home, but spends at most 5% of its time so.
 */
public final class Poller<T> implements Closeable {

  private static final long PERIOD_NANOS = TimeUnit.SECONDS.toNanos(2);
  private static final int REST_PER_WORK = 20;

  private final Semaphore wanted = new Semaphore(0);
  private final Thread thread = Daemons.create("trefoil-poller", this::poll);
  private final IoCall<T> loader;
  private final Consumer<T> view;
  private final Notices notices;
  private String lastFailure = "";

  Poller(IoCall<T> loader, Consumer<T> view, Notices notices) {
    this.loader = loader;
    this.view = view;
    this.notices = notices;
  }

  void start() {
    thread.start();
  }

  /** Loads again soon. Any thread may ask, and many requests make one load. */
  public void refresh() {
    wanted.release();
  }

  private void poll() {
    try {
      while (true) {
        long start = System.nanoTime();
        load();
        long rest = Math.max(PERIOD_NANOS, REST_PER_WORK * (System.nanoTime() - start));
        if (wanted.tryAcquire(rest, TimeUnit.NANOSECONDS)) {
          wanted.drainPermits();
        }
      }
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    }
  }

  private void load() {
    try {
      T loaded = loader.run();
      lastFailure = "";
      SwingUtilities.invokeLater(() -> view.accept(loaded));
    } catch (IOException | RuntimeException e) {
      String failure = Wording.failure(e);
      if (!failure.equals(lastFailure) && !thread.isInterrupted()) {
        SwingUtilities.invokeLater(() -> notices.bad(failure));
      }
      lastFailure = failure;
    }
  }

  @Override
  public void close() {
    thread.interrupt();
    Daemons.join(thread);
  }
}
