package dev.trefoil.messaging.mailbox;

import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.Manifest;
import dev.trefoil.messaging.records.Summary;
import java.time.Instant;
import java.util.Optional;

/**
 * A message in the outbox: sealed, signed and durable, but without a receipt yet.
 *
 * @param preview the start of a text message
 * @param refusal why the recipient refused it for good; it is then not offered again unasked
 */
public record Queued(Manifest manifest, long bodyBytes, String preview, Optional<String> refusal) {
  public Summary summary() {
    return manifest.summary();
  }

  public String id() {
    return summary().id();
  }

  public Fingerprint recipient() {
    return manifest.recipient();
  }

  /** Returns when it was queued. */
  public Instant time() {
    return manifest.time();
  }

  /** Returns what a list shows: a file's name, or the start of a text. */
  public String title() {
    return summary().title(preview);
  }
}
