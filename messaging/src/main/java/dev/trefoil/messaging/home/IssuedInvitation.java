package dev.trefoil.messaging.home;

import dev.trefoil.messaging.records.Fingerprint;
import java.time.Instant;
import java.util.Optional;

/**
 * What a server keeps of an invitation that it issued.
 *
 * @param tokenHash SHA-256 of the token, in hexadecimal
 * @param name for the peer that uses it; empty lets the client choose
 */
public record IssuedInvitation(
    String tokenHash, String name, Instant expires, Optional<Fingerprint> usedBy) {

  /** Returns a short handle for lists and commands. */
  public String id() {
    return tokenHash.substring(0, 12);
  }

  /** Returns whether the invitation can still be used. */
  public boolean isOpen(Instant now) {
    return usedBy.isEmpty() && now.isBefore(expires);
  }
}
