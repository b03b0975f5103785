package dev.trefoil.messaging.home;

import dev.trefoil.messaging.records.Address;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.PublicIdentity;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordReader;
import dev.trefoil.messaging.records.RecordWriter;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Peers and invitations together, in one file, so that one rename both spends a token and pins its
 * peer.
 */
final class Roster {
  final Map<Fingerprint, Peer> peers = new LinkedHashMap<>();
  final Map<String, IssuedInvitation> tickets = new LinkedHashMap<>();

  static Roster decode(byte[] file) throws FormatException {
    RecordReader in = RecordReader.of(RecordKind.ROSTER, file);
    Roster roster = new Roster();
    for (long left = in.number(); left > 0; left--) {
      roster.put(
          new Peer(
              PublicIdentity.decode(in.bytes()),
              in.text(),
              in.time(),
              in.flag(),
              Optional.empty(),
              in.flag() ? Optional.of(Address.read(in)) : Optional.empty()));
    }
    for (long left = in.number(); left > 0; left--) {
      String hash = in.hex(32);
      String name = in.text();
      Instant expires = in.time();
      Optional<Fingerprint> usedBy =
          in.flag() ? Optional.of(new Fingerprint(in.hex(Fingerprint.BYTES))) : Optional.empty();
      roster.put(new IssuedInvitation(hash, name, expires, usedBy));
    }
    while (in.hasMore()) {
      Peer peer = roster.peers.get(new Fingerprint(in.hex(Fingerprint.BYTES)));
      if (peer == null || !peer.revoked()) {
        throw new FormatException("it dates a revocation that it does not have");
      }
      roster.put(peer.revokedSince(in.time()));
    }
    return roster;
  }

  /** Release 0.1.0 cannot read the times of revocations, so they may be left out. */
  byte[] encode(boolean withTimes) {
    RecordWriter out = new RecordWriter(RecordKind.ROSTER).number(peers.size());
    for (Peer peer : peers.values()) {
      out.bytes(peer.identity().encode()).text(peer.name()).time(peer.pairedAt());
      out.flag(peer.revoked()).flag(peer.address().isPresent());
      peer.address().ifPresent(address -> out.text(address.toString()));
    }
    out.number(tickets.size());
    for (IssuedInvitation ticket : tickets.values()) {
      out.hex(ticket.tokenHash()).text(ticket.name()).time(ticket.expires());
      out.flag(ticket.usedBy().isPresent());
      ticket.usedBy().ifPresent(user -> out.hex(user.hex()));
    }
    if (withTimes) {
      for (Peer peer : peers.values()) {
        peer.revokedAt().ifPresent(time -> out.hex(peer.fingerprint().hex()).time(time));
      }
    }
    return out.toBytes();
  }

  Roster copy() {
    Roster copy = new Roster();
    copy.peers.putAll(peers);
    copy.tickets.putAll(tickets);
    return copy;
  }

  Peer put(Peer peer) {
    peers.put(peer.fingerprint(), peer);
    return peer;
  }

  IssuedInvitation put(IssuedInvitation ticket) {
    tickets.put(ticket.tokenHash(), ticket);
    return ticket;
  }

  boolean nameIsTaken(String name, Fingerprint except) {
    return peers.values().stream()
        .anyMatch(peer -> peer.name().equalsIgnoreCase(name) && !peer.fingerprint().equals(except));
  }

  /** Pins an identity under a name close to the wish; a known identity keeps its name. */
  Peer pin(PublicIdentity identity, String wish, Optional<Address> address) {
    Peer known = peers.get(identity.fingerprint());
    String base = known != null ? known.name() : PeerNames.clean(wish);
    String name = base;
    for (int copy = 2; nameIsTaken(name, identity.fingerprint()); copy++) {
      name = base + "-" + copy;
    }
    return put(
        new Peer(
            identity,
            name,
            Instant.now().truncatedTo(ChronoUnit.MILLIS),
            false,
            Optional.empty(),
            address));
  }
}
