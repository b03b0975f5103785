package dev.trefoil.gui.shell;

import dev.trefoil.gui.widget.Ui;
import dev.trefoil.gui.widget.Wording;
import dev.trefoil.support.Daemons;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/**
 * Runs a window's work off the event thread. Work that lasts gets a {@link Gauge}, whose Cancel
 * interrupts it, and a failure becomes a notice. Call it on the event thread; it calls back there.
 */
public final class Jobs {
  /** Work that may block, and that stops when its thread is interrupted. */
  public interface Work<T> {
    T run(Gauge gauge) throws IOException, GeneralSecurityException;
  }

  /** Work that ends sooner shows no gauge, which would only flicker. */
  private static final int PATIENCE_MILLIS = 200;

  private static final int SILENCE_MILLIS = 5000;
  private static final int MAX_FOLLOWED = 3;

  private record Followed(Gauge gauge, Timer silence) {}

  private final JPanel panel = Ui.panel("insets 0 20 0 16, wrap, gapy 0", "[0:0,grow,fill]", "");
  private final Set<Thread> running = ConcurrentHashMap.newKeySet();
  private final Map<Object, Followed> followed = new HashMap<>();
  private final Notices notices;
  private boolean closed;

  Jobs(Notices notices) {
    this.notices = notices;
  }

  /** Starts work, and passes on its result. */
  public <T> void run(String title, Work<T> work, Consumer<T> done) {
    run(title, work, done, () -> {});
  }

  /** Starts work. However that ends, {@code always} runs, before any result is passed on. */
  public <T> void run(String title, Work<T> work, Consumer<T> done, Runnable always) {
    if (closed) {
      return;
    }
    DelayedGauge job = new DelayedGauge(title);
    Thread thread =
        Daemons.create(
            "trefoil-job",
            () -> {
              Runnable outcome = () -> notices.bad(title + " failed unexpectedly.");
              try {
                outcome = attempt(work, job.gauge, done);
              } finally {
                running.remove(Thread.currentThread());
                job.finish(always, outcome);
              }
            });
    running.add(thread);
    job.start(thread);
  }

  private <T> Runnable attempt(Work<T> work, Gauge gauge, Consumer<T> done) {
    try {
      T result = work.run(gauge);
      return () -> done.accept(result);
    } catch (IOException | GeneralSecurityException | RuntimeException e) {
      return e instanceof CancellationException || Thread.currentThread().isInterrupted()
          ? () -> notices.info("Cancelled.")
          : () -> notices.bad(Wording.failure(e));
    }
  }

  /**
   * Reports on work that runs elsewhere, such as a peer's upload. Its gauge goes at {@link
   * #unfollow}, or when the reports stop.
   */
  public void follow(Object key, @Nullable Runnable cancel, Consumer<Gauge> report) {
    if (!followed.containsKey(key) && followed.size() < MAX_FOLLOWED && !closed) {
      Gauge gauge = new Gauge(" ", cancel);
      followed.put(key, new Followed(gauge, new Timer(SILENCE_MILLIS, event -> unfollow(key))));
      show(gauge);
    }
    Followed work = followed.get(key);
    if (work != null) {
      work.silence().restart();
      report.accept(work.gauge());
    }
  }

  /** Removes the gauge of work that ran elsewhere. */
  public void unfollow(Object key) {
    Followed work = followed.remove(key);
    if (work != null) {
      work.silence().stop();
      hide(work.gauge());
    }
  }

  private void show(Gauge gauge) {
    panel.add(gauge.view(), "gapbottom 10");
    panel.revalidate();
  }

  private void hide(Gauge gauge) {
    panel.remove(gauge.view());
    panel.revalidate();
    panel.repaint();
  }

  /** Returns whether closing the window now would cut something short. */
  boolean isBusy() {
    return panel.getComponentCount() > 0;
  }

  /** Cancels all work, and returns the threads to wait for. */
  List<Thread> close() {
    closed = true;
    List.copyOf(followed.keySet()).forEach(this::unfollow);
    List<Thread> threads = List.copyOf(running);
    threads.forEach(Thread::interrupt);
    return threads;
  }

  JComponent view() {
    return panel;
  }

  /** A job's gauge, which appears only if the job lasts. */
  private final class DelayedGauge {
    private final Gauge gauge;
    private final Timer delay;
    private @Nullable Thread thread;

    DelayedGauge(String title) {
      gauge = new Gauge(title, this::cancel);
      delay = new Timer(PATIENCE_MILLIS, event -> show(gauge));
      delay.setRepeats(false);
    }

    void start(Thread worker) {
      thread = worker;
      delay.start();
      worker.start();
    }

    private void cancel() {
      if (thread != null) {
        thread.interrupt();
      }
    }

    void finish(Runnable always, Runnable outcome) {
      SwingUtilities.invokeLater(
          () -> {
            delay.stop();
            hide(gauge);
            if (!closed) {
              always.run();
              outcome.run();
            }
          });
    }
  }
}
