package dev.trefoil.messaging.mailbox;

import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.MessageType;
import dev.trefoil.messaging.records.Summary;
import java.time.Instant;

/**
 * A message in the inbox. Only one whose signature and content were verified gets there. The sender
 * chose its name and its text, so show them as plain text.
 *
 * @param preview the first 280 characters of a text message; empty for a file
 */
public record InboxEntry(Fingerprint sender, Summary summary, Instant received, String preview) {
  public String id() {
    return summary.id();
  }

  /** Returns what a list shows: a file's name, or the start of a text. */
  public String title() {
    return summary.title(preview);
  }

  /** Returns what was checked before the message was stored. */
  public String verdict() {
    return summary.type() == MessageType.STUDY
        ? "signature verified (study mode)"
        : "signature verified";
  }
}
