package dev.trefoil.jmh.harness;

import dev.trefoil.support.Meter;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;

/** Says every few seconds how far a run is, in whole lines, so that a log reads well too. */
public final class ProgressLog {
  private static final long QUIET_NANOS = Duration.ofSeconds(5).toNanos();

  private final PrintWriter err;
  private final int total;
  private final long start = System.nanoTime();
  private long lastLine = start - QUIET_NANOS;
  private int done;

  /** Starts the clock for a run of {@code total} steps of about equal length. */
  public ProgressLog(PrintWriter err, int total) {
    this.err = err;
    this.total = total;
  }

  /** Returns a meter for the lab's long work, which prints as seldom as a run does. */
  public static Meter meter(PrintWriter err) {
    AtomicLong lastLine = new AtomicLong(System.nanoTime());
    return new Meter(
        progress -> {
          long now = System.nanoTime();
          long last = lastLine.get();
          if (now - last >= QUIET_NANOS && lastLine.compareAndSet(last, now)) {
            String count = "[" + progress.done() + " of " + progress.total() + "] ";
            err.println((progress.total() > 0 ? count : "") + progress.stage());
          }
        });
  }

  /** Notes that the next step begins. */
  public void begin(Object step) {
    long now = System.nanoTime();
    if (now - lastLine >= QUIET_NANOS) {
      lastLine = now;
      String left =
          done == 0 ? "" : ", about " + clock((now - start) / done * (total - done)) + " left";
      err.printf(Locale.ROOT, "[%3d%%%s] %s%n", 100 * done / Math.max(1, total), left, step);
    }
    done++;
  }

  /** Says how long the run took. */
  public void finish() {
    err.println("[100%] done in " + clock(System.nanoTime() - start));
  }

  private static String clock(long nanos) {
    Duration time = Duration.ofNanos(nanos);
    return String.format(Locale.ROOT, "%d:%02d", time.toMinutes(), time.toSecondsPart());
  }
}
