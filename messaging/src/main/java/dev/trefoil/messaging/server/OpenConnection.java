package dev.trefoil.messaging.server;

import dev.trefoil.messaging.home.Peer;
import java.time.Instant;

/**
 * One open connection of a paired client. A client may have several.
 *
 * @param from its IP address and port
 */
public record OpenConnection(Peer peer, String from, Instant since) {}
