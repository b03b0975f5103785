package dev.trefoil.gui.messages;

import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.records.Fingerprint;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Whom a server's next message is for. That follows the message that the user is looking at, except
 * that a choice from the list stands until it is used, and nothing but such a choice readdresses a
 * draft. It knows no Swing.
 */
final class Addressee {
  /** Whose messages the next one answers. It has a recipient only if that is one peer. */
  private Set<Fingerprint> current = Set.of();

  private Set<Fingerprint> shown = Set.of();

  /** Whether the selection has moved since the recipient was settled. */
  private boolean moved;

  private boolean chosen;
  private boolean draft;

  /** Returns the recipient, if that is one of these peers. */
  Optional<Peer> among(List<Peer> peers) {
    if (current.isEmpty() && peers.size() == 1) {
      current = Set.of(peers.get(0).fingerprint());
    }
    return peers.stream().filter(peer -> current.equals(Set.of(peer.fingerprint()))).findFirst();
  }

  /** Takes the other sides of the selected messages. */
  void lookAt(Set<Fingerprint> peers, boolean byTheUser) {
    shown = peers;
    chosen &= !byTheUser;
    moved = !chosen;
    follow();
  }

  /** Takes a choice from the list of peers. */
  void choose(Fingerprint peer) {
    current = Set.of(peer);
    chosen = true;
    moved = false;
  }

  /** Ends a choice. Its peer stays the recipient until the selection moves. */
  void used() {
    chosen = false;
  }

  void setDraft(boolean exists) {
    draft = exists;
    follow();
  }

  /** Returns whether the user has begun a message, by typing or by choosing its recipient. */
  boolean isSettled() {
    return draft || chosen;
  }

  /** Returns whether a message of someone other than the recipient is on show. */
  boolean differsFromShown() {
    return !shown.isEmpty() && !shown.equals(current);
  }

  private void follow() {
    if (moved && !draft && !shown.isEmpty()) {
      current = shown;
      moved = false;
    }
  }
}
