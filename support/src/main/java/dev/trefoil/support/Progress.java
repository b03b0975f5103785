package dev.trefoil.support;

import java.time.Duration;
import java.util.Optional;

/**
 * How far a piece of work has come. Long work tells a {@link Meter}, which passes these to a
 * listener, and stops at a {@link Cancellation}.
 *
 * @param stage what is being done, in words, such as "sending"
 * @param file the name of what that is done to, or empty
 * @param total {@link #UNKNOWN}, or a count. For steps it is an estimate, which done may pass.
 */
public record Progress(
    String stage, String file, Unit unit, long done, long total, Duration elapsed) {
  /** The total of work whose end is not in sight. */
  public static final long UNKNOWN = -1;

  /** What is counted, which decides how it is shown. */
  public enum Unit {
    /** They give a speed and the time left. */
    BYTES,
    /** Those of the current stage alone, so they give no time left. */
    STEPS,
    /** Equal parts of all the work, which mean nothing but a fraction and the time left. */
    SHARES
  }

  /** Returns the start of work that cannot say how far it is. */
  public static Progress endless(String stage) {
    return new Progress(stage, "", Unit.STEPS, 0, UNKNOWN, Duration.ZERO);
  }

  /** Returns the part that is done, from 0 to 1; 0 while the total is unknown. */
  public double fraction() {
    return total == UNKNOWN ? 0 : done >= total ? 1 : (double) done / total;
  }

  /** Returns the mean speed so far. */
  public long perSecond() {
    return (long) (done * 1e9 / Math.max(1, elapsed.toNanos()));
  }

  /** Estimates the time left, once there is something to go by. */
  public Optional<Duration> remaining() {
    double part = fraction();
    return part <= 0
        ? Optional.empty()
        : Optional.of(Duration.ofNanos((long) (elapsed.toNanos() * (1 - part) / part)));
  }
}
