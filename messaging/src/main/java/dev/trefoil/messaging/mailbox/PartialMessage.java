package dev.trefoil.messaging.mailbox;

import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.Summary;
import java.time.Instant;

/**
 * A message that has not wholly arrived. Its sender signed the summary, but no byte is checked yet.
 *
 * @param arrivedBytes how much of the body is here
 * @param began when its first byte came
 * @param expires when it is dropped, unless more comes
 */
public record PartialMessage(
    Fingerprint sender,
    Summary summary,
    long arrivedBytes,
    long bodyBytes,
    Instant began,
    Instant expires) {
  public String id() {
    return summary.id();
  }

  /** Returns how much has arrived, from 0 to 100. */
  public int percent() {
    return (int) (100.0 * arrivedBytes / bodyBytes);
  }
}
