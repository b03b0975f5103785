package dev.trefoil.messaging.home;

import dev.trefoil.messaging.records.Address;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.PublicIdentity;
import dev.trefoil.messaging.records.Refusal;
import dev.trefoil.support.Failures;
import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The identities that a home has pinned. Changes are durable, and a running server obeys them. */
public final class Peers {
  private static final int LEAST_PREFIX = 4;

  private final RosterFile file;

  Peers(RosterFile file) {
    this.file = file;
  }

  /** Returns every peer, revoked ones too, in the order of pairing. */
  public List<Peer> list() throws IOException {
    return List.copyOf(file.current().peers.values());
  }

  public Optional<Peer> get(Fingerprint fingerprint) throws IOException {
    return Optional.ofNullable(file.current().peers.get(fingerprint));
  }

  /** Returns who is revoked, for lists; nobody while there is a {@link #fault}. */
  public Set<Fingerprint> revokedOnes() throws IOException {
    return fault().isPresent()
        ? Set.of()
        : list().stream().filter(Peer::revoked).map(Peer::fingerprint).collect(Collectors.toSet());
  }

  /** Returns what is wrong, if the peers cannot be read. Nobody is admitted then. */
  public Optional<String> fault() {
    try {
      file.current();
      return Optional.empty();
    } catch (IOException e) {
      return Optional.of(Failures.explain(e));
    }
  }

  /** Starts again with no peer and no invitation, but only if the list is damaged or missing. */
  public void reset() throws IOException {
    if (!file.reset()) {
      throw new IllegalArgumentException(
          "the list of peers is sound, so it stays; revoke a peer to shut it out");
    }
  }

  /**
   * Returns today's names as a function, for lists. A stranger gets its brief fingerprint, and so
   * does everyone while there is a {@link #fault}.
   */
  public Function<Fingerprint, String> names() throws IOException {
    Roster roster;
    try {
      roster = file.current();
    } catch (UnreadableFileException e) {
      return Fingerprint::brief;
    }
    return fingerprint -> {
      Peer peer = roster.peers.get(fingerprint);
      return peer == null ? fingerprint.brief() : peer.name();
    };
  }

  /**
   * Returns the peer that a user means by a name or by the start of a fingerprint. Clients suggest
   * their own names, so a name that is also another peer's fingerprint never wins.
   *
   * @throws IllegalArgumentException unless exactly one peer fits
   */
  public Peer find(String nameOrFingerprint) throws IOException {
    String digits = nameOrFingerprint.replaceAll("[\\s:]", "").toLowerCase(Locale.ROOT);
    List<Peer> all = list();
    List<Peer> found =
        all.stream().filter(peer -> peer.fingerprint().hex().equals(digits)).toList();
    if (found.isEmpty()) {
      found =
          all.stream()
              .filter(
                  peer ->
                      peer.name().equalsIgnoreCase(nameOrFingerprint.strip())
                          || (digits.length() >= LEAST_PREFIX
                              && peer.fingerprint().hex().startsWith(digits)))
              .toList();
    }
    if (found.size() != 1) {
      throw new IllegalArgumentException(
          found.isEmpty()
              ? "no peer is called '" + nameOrFingerprint + "'; 'trefoil peers' lists them"
              : "'" + nameOrFingerprint + "' fits several peers; give the whole fingerprint");
    }
    return found.get(0);
  }

  /** Returns the peer with this fingerprint, or refuses it as unpaired or revoked. */
  public Peer authorise(Fingerprint fingerprint) throws IOException {
    Peer peer = file.current().peers.get(fingerprint);
    if (peer == null) {
      throw new Refusal(
          Refusal.Reason.UNPAIRED,
          "this client is not paired with the server; ask its owner for an invitation");
    }
    if (peer.revoked()) {
      throw revoked();
    }
    return peer;
  }

  static Refusal revoked() {
    return new Refusal(
        Refusal.Reason.REVOKED, "this identity was revoked; only a new invitation pairs it again");
  }

  public Peer rename(Fingerprint fingerprint, String name) throws IOException {
    String wanted = PeerNames.require(name);
    return file.change(
        roster -> {
          Peer old = known(roster, fingerprint);
          if (roster.nameIsTaken(wanted, fingerprint)) {
            throw new IllegalArgumentException("another peer is already called '" + wanted + "'");
          }
          return roster.put(old.named(wanted));
        });
  }

  /** Shuts a peer out. A running server closes its connections within a second. */
  public Peer revoke(Fingerprint fingerprint) throws IOException {
    return file.change(roster -> revoke(roster, known(roster, fingerprint)));
  }

  private static Peer revoke(Roster roster, Peer old) {
    return old.revoked()
        ? old
        : roster.put(old.revokedSince(Instant.now().truncatedTo(ChronoUnit.MILLIS)));
  }

  /** Returns the server that this home is paired with, if it is a client's. */
  public Optional<Peer> server() throws IOException {
    return list().stream()
        .filter(peer -> peer.address().isPresent() && !peer.revoked())
        .findFirst();
  }

  /** Pins this home's server, or changes its address. Any other server is revoked. */
  public Peer pinServer(PublicIdentity server, Address address) throws IOException {
    return file.change(
        roster -> {
          for (Peer other : List.copyOf(roster.peers.values())) {
            if (other.address().isPresent()) {
              revoke(roster, other);
            }
          }
          return roster.pin(server, "server", Optional.of(address));
        });
  }

  private static Peer known(Roster roster, Fingerprint fingerprint) {
    Peer peer = roster.peers.get(fingerprint);
    if (peer == null) {
      throw new IllegalArgumentException("no peer has the fingerprint " + fingerprint);
    }
    return peer;
  }
}
