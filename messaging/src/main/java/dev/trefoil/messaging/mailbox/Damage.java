package dev.trefoil.messaging.mailbox;

import dev.trefoil.messaging.home.HomeFile;
import dev.trefoil.messaging.home.PeerFolders;
import dev.trefoil.messaging.home.UnreadableFileException;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.Summary;
import dev.trefoil.support.Failures;
import java.time.Instant;
import java.util.Optional;

/**
 * A message's file that is damaged, missing or unreadable. {@link Mailbox#discard} removes it.
 *
 * @param place the inbox, the outbox, the receipts, the sent texts or the tombstones
 * @param problem whole sentences that name the file and the fault
 * @param time about when it was stored
 * @param entry what a message in the inbox was, if that is still known
 */
public record Damage(
    HomeFile place,
    Fingerprint peer,
    String id,
    String problem,
    Instant time,
    Optional<InboxEntry> entry) {

  static Damage of(PeerFolders folders, Fingerprint peer, String id, UnreadableFileException why) {
    return new Damage(
        folders.place(),
        peer,
        id,
        Failures.explain(why),
        folders.timeOf(peer, id),
        Optional.empty());
  }

  static Damage missing(PeerFolders folders, Fingerprint peer, String id) {
    return of(
        folders,
        peer,
        id,
        UnreadableFileException.missing(folders.file(peer, id), UnreadableFileException.RESTORE));
  }

  Damage about(InboxEntry known) {
    return new Damage(place, peer, id, problem, known.received(), Optional.of(known));
  }

  /** Returns the first digits of the id, which lists show and commands accept. */
  public String briefId() {
    return Summary.brief(id);
  }
}
