package dev.trefoil.support;

import java.time.Duration;
import java.util.Optional;

/**
 * How far one piece of work has come.
 *
 * @param name of the message; empty for text
 * @param done bytes so far
 * @param total bytes in all, or -1 while that is unknown
 */
public record Progress(Phase phase, String name, long done, long total, Duration elapsed) {
  /** What is being done. */
  public enum Phase {
    SEALING,
    SENDING,
    RECEIVING,
    OPENING
  }

  /** Returns the part that is done, from 0 to 1; 0 while the total is unknown. */
  public double fraction() {
    return total < 0 ? 0 : done >= total ? 1 : (double) done / total;
  }

  /** Returns the mean speed so far. */
  public long bytesPerSecond() {
    return (long) (done * 1e9 / Math.max(1, elapsed.toNanos()));
  }

  /** Estimates the time left, once there is something to go by. */
  public Optional<Duration> remaining() {
    return remaining(fraction(), elapsed);
  }

  /** Estimates the time left for any work, from the part that is done and the time that took. */
  public static Optional<Duration> remaining(double part, Duration elapsed) {
    return part <= 0
        ? Optional.empty()
        : Optional.of(Duration.ofNanos((long) (elapsed.toNanos() * (1 - part) / part)));
  }
}
