package dev.trefoil.messaging.client;

import dev.trefoil.messaging.mailbox.Queued;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * How an attempt to empty the outbox ended.
 *
 * @param stillQueued everything without a receipt, what was set aside included
 * @param failure the last thing that went wrong, if something is still due
 */
public record Delivery(List<Queued> stillQueued, Optional<IOException> failure) {
  /** Copies the list. */
  public Delivery {
    stillQueued = List.copyOf(stillQueued);
  }
}
