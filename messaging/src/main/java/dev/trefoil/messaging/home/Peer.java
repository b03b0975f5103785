package dev.trefoil.messaging.home;

import dev.trefoil.messaging.records.Address;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.PublicIdentity;
import java.time.Instant;
import java.util.Optional;

/**
 * An identity that this home has pinned.
 *
 * @param name a label, unique in the home; a client may have chosen it, so show it as plain text
 * @param revoked a revoked peer stays listed, so that its old messages keep their sender
 * @param revokedAt unknown if release 0.1.0 revoked it
 * @param address where the peer listens, if it is a server
 */
public record Peer(
    PublicIdentity identity,
    String name,
    Instant pairedAt,
    boolean revoked,
    Optional<Instant> revokedAt,
    Optional<Address> address) {

  public Fingerprint fingerprint() {
    return identity.fingerprint();
  }

  Peer named(String other) {
    return new Peer(identity, other, pairedAt, revoked, revokedAt, address);
  }

  Peer revokedSince(Instant time) {
    return new Peer(identity, name, pairedAt, true, Optional.of(time), address);
  }
}
