package dev.trefoil.messaging.client;

import dev.trefoil.messaging.records.Refusal;
import dev.trefoil.support.Cancellation;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;

/** Pauses that double from a quarter of a second to half a minute, with jitter. */
final class Backoff {
  private static final long FIRST_MILLIS = 250;
  private static final long LONGEST_MILLIS = 30_000;

  private long millis = FIRST_MILLIS;

  /** Returns whether trying again may help after this failure. */
  static boolean mayPass(IOException failure) {
    return !(failure instanceof Refusal refusal) || refusal.isTemporary();
  }

  Duration next() {
    long pause = ThreadLocalRandom.current().nextLong(millis * 3 / 4, millis + 1);
    millis = Math.min(LONGEST_MILLIS, 2 * millis);
    return Duration.ofMillis(pause);
  }

  void reset() {
    millis = FIRST_MILLIS;
  }

  static void sleep(Duration pause) {
    try {
      Thread.sleep(pause.toMillis());
    } catch (InterruptedException e) {
      throw Cancellation.after(e);
    }
  }
}
