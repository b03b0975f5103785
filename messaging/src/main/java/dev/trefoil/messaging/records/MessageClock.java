package dev.trefoil.messaging.records;

import java.time.Instant;
import java.util.concurrent.atomic.AtomicLong;

/** Times for messages. They differ even within a millisecond, so that lists keep their order. */
public final class MessageClock {
  /** A larger lead means that the clock was set back, and the clock wins. */
  private static final long MAX_LEAD_MILLIS = 1000;

  private static final AtomicLong LAST = new AtomicLong();

  private MessageClock() {}

  public static Instant next() {
    long now = Math.max(0, System.currentTimeMillis());
    return Instant.ofEpochMilli(
        LAST.updateAndGet(last -> last >= now && last - now < MAX_LEAD_MILLIS ? last + 1 : now));
  }
}
