package dev.trefoil.messaging.mailbox;

import dev.trefoil.messaging.records.Receipt;
import java.util.Optional;

/**
 * The outcome of taking a message in.
 *
 * @param entry the message, if it is new or took the place of a damaged copy
 * @param repeat whether it had arrived before
 */
public record Arrival(Receipt receipt, Optional<InboxEntry> entry, boolean repeat) {}
