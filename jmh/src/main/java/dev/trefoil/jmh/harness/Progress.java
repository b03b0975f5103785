package dev.trefoil.jmh.harness;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;

/** Says every few seconds how far a run is, in whole lines, so that a log reads well too. */
public final class Progress {
  private static final long QUIET_NANOS = Duration.ofSeconds(5).toNanos();

  private final PrintWriter err;
  private final int total;
  private final long start = System.nanoTime();
  private long lastLine = start - QUIET_NANOS;
  private int done;

  /** Starts the clock for a run of {@code total} steps of about equal length. */
  public Progress(PrintWriter err, int total) {
    this.err = err;
    this.total = total;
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
