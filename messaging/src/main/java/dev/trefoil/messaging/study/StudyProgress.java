package dev.trefoil.messaging.study;

import dev.trefoil.support.Progress;
import java.time.Duration;
import java.util.Optional;

/**
 * How far a call has come. On the client it covers the server's steps too.
 *
 * @param stage what is running now
 * @param fraction of the whole call, from 0 to 1
 */
public record StudyProgress(StudyOptions options, Stage stage, double fraction, Duration elapsed) {
  /** Estimates the time left, once there is something to go by. */
  public Optional<Duration> remaining() {
    return Progress.remaining(fraction, elapsed);
  }
}
