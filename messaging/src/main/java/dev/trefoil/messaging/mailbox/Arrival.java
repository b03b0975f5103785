package dev.trefoil.messaging.mailbox;

import dev.trefoil.messaging.records.Receipt;
import java.util.Optional;

/**
 * The outcome of taking a message in.
 *
 * @param entry the new message; empty if it was a repeat, which is never stored again
 */
public record Arrival(Receipt receipt, Optional<InboxEntry> entry) {}
