package dev.trefoil.messaging.server;

import dev.trefoil.messaging.records.Address;
import java.util.Optional;

/**
 * Where a server listens, and what it allows.
 *
 * @param bind a local address; 0.0.0.0 or :: for all of them
 * @param port 0 takes any free one
 * @param advertise {@code HOST[:PORT]} for invitations, if clients reach the server by another name
 */
public record ServerOptions(String bind, int port, Optional<String> advertise, Limits limits) {
  /** Loopback only, on the usual port. */
  public static final ServerOptions DEFAULT =
      new ServerOptions("127.0.0.1", Address.DEFAULT_PORT, Optional.empty(), Limits.DEFAULT);

  /** Checks the port and the form of the advertised address. */
  public ServerOptions {
    if (port < 0 || port > 65535) {
      throw new IllegalArgumentException("a port is a number from 0 (any) to 65535, not " + port);
    }
    advertise = advertise.filter(text -> !text.isBlank());
    advertise.ifPresent(Address::parse);
  }

  public ServerOptions withPort(int other) {
    return new ServerOptions(bind, other, advertise, limits);
  }

  public ServerOptions withLimits(Limits other) {
    return new ServerOptions(bind, port, advertise, other);
  }
}
