package dev.trefoil.support;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/** Counts the bytes of one piece of work, and reports them at most ten times a second. */
public final class Meter {
  private static final long PERIOD_NANOS = 100_000_000;

  private final Progress.Phase phase;
  private final String name;
  private final long total;
  private final Consumer<Progress> listener;
  private final long start = System.nanoTime();
  private long reported = start;
  private long done;

  /** Starts counting towards a total, which is -1 if unknown. */
  public Meter(Progress.Phase phase, String name, long total, Consumer<Progress> listener) {
    this.phase = phase;
    this.name = name;
    this.total = total;
    this.listener = listener;
  }

  /**
   * Counts more bytes.
   *
   * @throws CancellationException if the thread was interrupted
   */
  public void add(long bytes) {
    Cancellation.check();
    done += bytes;
    long now = System.nanoTime();
    if (now - reported >= PERIOD_NANOS || done == total) {
      reported = now;
      listener.accept(new Progress(phase, name, done, total, Duration.ofNanos(now - start)));
    }
  }

  public long total() {
    return total;
  }

  public long done() {
    return done;
  }
}
