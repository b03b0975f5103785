package dev.trefoil.messaging.mailbox;

import dev.trefoil.messaging.home.Home;
import dev.trefoil.messaging.home.HomeFile;
import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.home.PeerFolders;
import dev.trefoil.messaging.records.Identity;
import dev.trefoil.messaging.records.Receipt;
import dev.trefoil.messaging.records.Summary;
import dev.trefoil.messaging.records.Vault;
import dev.trefoil.support.Progress;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;

/** A home with its identity unlocked. It holds nothing open, and is safe for many threads. */
public final class Mailbox {
  private final Home home;
  private final Identity identity;
  private final Inbox inbox;
  private final Intake intake;
  private final Partials partials;
  private final Receipts receipts;
  private final SentTexts texts;
  private final Activity activity;
  private final Outbox outbox;

  private Mailbox(Home home, Identity identity) {
    this.home = home;
    this.identity = identity;
    Vault vault = identity.vault();
    inbox = new Inbox(home.store(), identity, vault, home.peers());
    Quota quota = new Quota(home.store());
    intake = new Intake(home.store(), identity, vault, home.peers(), quota);
    partials = new Partials(home.store(), vault);
    receipts = new Receipts(home.store(), vault);
    texts = new SentTexts(home.store(), vault);
    activity = new Activity(home.store(), vault);
    outbox = new Outbox(home.store(), identity, vault, receipts, texts, quota);
  }

  /**
   * Unlocks a home, and clears away what killed processes left unfinished in it.
   *
   * @param password ignored unless the home {@linkplain Home#needsPassword needs one}
   */
  public static Mailbox unlock(Home home, char[] password) throws IOException {
    Identity identity = home.unlock(password);
    home.store().sweep();
    Mailbox mailbox = new Mailbox(home, identity);
    mailbox.partials.expire();
    return mailbox;
  }

  /** Opens or makes a home that has no password. */
  public static Mailbox openOrCreate(Path folder) throws IOException {
    return unlock(Home.openOrCreate(folder, new char[0]), new char[0]);
  }

  public Home home() {
    return home;
  }

  public Identity identity() {
    return identity;
  }

  public Inbox inbox() {
    return inbox;
  }

  public Intake intake() {
    return intake;
  }

  public Partials partials() {
    return partials;
  }

  public Outbox outbox() {
    return outbox;
  }

  public Receipts receipts() {
    return receipts;
  }

  public SentTexts texts() {
    return texts;
  }

  public Activity activity() {
    return activity;
  }

  /**
   * Queues a message that arrived for another peer, as a new one that this side signs. Its content
   * is checked on the way, and never lies on the disk unsealed.
   */
  public Queued forward(InboxEntry entry, Peer to, Consumer<Progress> progress) throws IOException {
    Summary summary = entry.summary();
    return summary.type().isText()
        ? outbox.queueText(to, inbox.text(entry))
        : outbox.queueFile(
            to, summary.name(), out -> inbox.open(entry, out, progress), summary.size());
  }

  /** Deletes all that is kept of a message that was delivered: its receipt, and any text. */
  public void deleteSent(Receipt receipt) throws IOException {
    String id = receipt.summary().id();
    new PeerFolders(home.store(), HomeFile.OUTBOX).forget(receipt.recipient(), id);
    texts.remove(receipt.recipient(), id);
    new PeerFolders(home.store(), HomeFile.RECEIPTS).remove(receipt.recipient(), id);
  }

  /** Gives up a damaged or missing file. If its sender offers that message again, it is stored. */
  public void discard(Damage damage) throws IOException {
    new PeerFolders(home.store(), damage.place()).remove(damage.peer(), damage.id());
    if (damage.place() == HomeFile.OUTBOX || damage.place() == HomeFile.RECEIPTS) {
      texts.removeIfOrphan(damage.peer(), damage.id());
    }
  }
}
