package dev.trefoil.messaging.home;

import dev.trefoil.hash.Hash;
import dev.trefoil.messaging.records.Address;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.PublicIdentity;
import dev.trefoil.messaging.records.Randoms;
import dev.trefoil.messaging.records.Refusal;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/** A server's invitations. Only the server's own clock decides when one expires. */
public final class Invitations {
  /** How long an invitation lasts unless told otherwise. */
  public static final Duration DEFAULT_LIFETIME = Duration.ofDays(1);

  private static final Duration MAX_LIFETIME = Duration.ofDays(365);

  /** An expired ticket is kept this long, so that its holder learns why it fails. */
  private static final Duration KEPT = Duration.ofDays(30);

  private final RosterFile file;
  private final Fingerprint server;

  Invitations(RosterFile file, Fingerprint server) {
    this.file = file;
    this.server = server;
  }

  /**
   * Issues an invitation. Only its token's hash is kept, so it cannot be shown again.
   *
   * @param name for the peer that uses it; empty lets the client choose
   */
  public Invitation issue(Address address, String name, Duration lifetime) throws IOException {
    if (lifetime.isNegative() || lifetime.isZero() || lifetime.compareTo(MAX_LIFETIME) > 0) {
      throw new IllegalArgumentException("an invitation lasts from a moment to 365 days");
    }
    String label = name.isBlank() ? "" : PeerNames.require(name);
    String token = Randoms.hex(Invitation.TOKEN_BYTES);
    Instant now = Instant.now();
    file.change(
        roster -> {
          roster.tickets.values().removeIf(old -> old.expires().plus(KEPT).isBefore(now));
          return roster.put(
              new IssuedInvitation(hash(token), label, now.plus(lifetime), Optional.empty()));
        });
    return new Invitation(address, server, token);
  }

  /** Returns the invitations that can still be used, oldest first. */
  public List<IssuedInvitation> open() throws IOException {
    Instant now = Instant.now();
    return file.current().tickets.values().stream().filter(ticket -> ticket.isOpen(now)).toList();
  }

  /** Withdraws an unused invitation, by its {@link IssuedInvitation#id}. */
  public void withdraw(String id) throws IOException {
    file.change(
        roster -> {
          if (!roster.tickets.values().removeIf(t -> t.id().equals(id) && t.usedBy().isEmpty())) {
            throw new IllegalArgumentException("no unused invitation has the id '" + id + "'");
          }
          return roster;
        });
  }

  /**
   * Spends a token and pins its bearer, in one step. The identity that spent it may present it
   * again, in case it never heard the answer, but not to undo a revocation.
   *
   * @throws Refusal if the token is unknown, expired or someone else's
   */
  public Peer redeem(String token, PublicIdentity bearer, String wishedName) throws IOException {
    String hash = hash(token);
    // A stranger's guess is turned away without the lock.
    usable(file.current(), hash, bearer.fingerprint());
    return file.change(
        roster -> {
          IssuedInvitation ticket = usable(roster, hash, bearer.fingerprint());
          Peer known = roster.peers.get(bearer.fingerprint());
          if (ticket.usedBy().isPresent()) {
            if (known == null || known.revoked()) {
              throw Peers.revoked();
            }
            return known;
          }
          roster.put(
              new IssuedInvitation(
                  hash, ticket.name(), ticket.expires(), Optional.of(bearer.fingerprint())));
          return roster.pin(
              bearer, ticket.name().isEmpty() ? wishedName : ticket.name(), Optional.empty());
        });
  }

  private static IssuedInvitation usable(Roster roster, String hash, Fingerprint bearer)
      throws Refusal {
    IssuedInvitation ticket = roster.tickets.get(hash);
    if (ticket == null) {
      throw bad("the server does not know this invitation");
    }
    if (ticket.isOpen(Instant.now()) || ticket.usedBy().equals(Optional.of(bearer))) {
      return ticket;
    }
    throw bad(
        ticket.usedBy().isPresent()
            ? "someone else has already used this invitation"
            : "this invitation has expired");
  }

  private static Refusal bad(String why) {
    return new Refusal(Refusal.Reason.BAD_INVITATION, why + "; ask for a new one");
  }

  private static String hash(String token) {
    return HexFormat.of().formatHex(Hash.SHA256.digest(HexFormat.of().parseHex(token)));
  }
}
