package dev.trefoil.messaging.mailbox;

import dev.trefoil.messaging.home.Home;
import dev.trefoil.messaging.home.PeerFolders;
import dev.trefoil.messaging.records.Identity;
import dev.trefoil.messaging.records.Vault;
import java.io.IOException;
import java.nio.file.Path;

/** A home with its identity unlocked. It holds nothing open, and is safe for many threads. */
public final class Mailbox {
  private final Home home;
  private final Identity identity;
  private final Inbox inbox;
  private final Intake intake;
  private final Receipts receipts;
  private final Outbox outbox;

  private Mailbox(Home home, Identity identity) {
    this.home = home;
    this.identity = identity;
    Vault vault = identity.vault();
    inbox = new Inbox(home.store(), identity, vault, home.peers());
    Quota quota = new Quota(home.store());
    intake = new Intake(home.store(), identity, vault, home.peers(), quota);
    receipts = new Receipts(home.store(), vault);
    outbox = new Outbox(home.store(), identity, vault, receipts, quota);
  }

  /**
   * Unlocks a home, and clears away what killed processes left unfinished in it.
   *
   * @param password ignored unless the home {@linkplain Home#needsPassword needs one}
   */
  public static Mailbox unlock(Home home, char[] password) throws IOException {
    Identity identity = home.unlock(password);
    home.store().sweep();
    return new Mailbox(home, identity);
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

  public Outbox outbox() {
    return outbox;
  }

  public Receipts receipts() {
    return receipts;
  }

  /** Gives up a damaged or missing file. If its sender offers that message again, it is stored. */
  public void discard(Damage damage) throws IOException {
    new PeerFolders(home.store(), damage.place()).remove(damage.peer(), damage.id());
  }
}
