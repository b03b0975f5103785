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
 * @param address where the peer listens, if it is a server
 */
public record Peer(
    PublicIdentity identity,
    String name,
    Instant pairedAt,
    boolean revoked,
    Optional<Address> address) {

  public Fingerprint fingerprint() {
    return identity.fingerprint();
  }
}
