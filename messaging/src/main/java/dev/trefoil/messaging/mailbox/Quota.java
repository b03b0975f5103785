package dev.trefoil.messaging.mailbox;

import dev.trefoil.messaging.home.Store;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.Refusal;
import dev.trefoil.support.Sizes;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The space that each peer's messages take, those still on their way included. */
public final class Quota {
  /** Even an empty message takes a disk block. */
  private static final long LEAST_CHARGE = 4096;

  /** Messages never take the last bytes, which revoking and deleting need. */
  private static final long RESERVE = 8 << 20;

  private final Store store;
  private final PeerFolders folders;
  private final Map<Fingerprint, Account> accounts = new ConcurrentHashMap<>();

  private static final class Account {
    boolean counted;
    long stored;
    long arriving;
  }

  /** Space that is set aside for one message. Closing gives it back, unless it was stored. */
  public static final class Reservation implements AutoCloseable {
    private final Account account;
    private long bytes;

    private Reservation(Account account, long bytes) {
      this.account = account;
      this.bytes = bytes;
    }

    void keep() {
      synchronized (account) {
        account.stored += bytes;
        close();
      }
    }

    @Override
    public void close() {
      synchronized (account) {
        account.arriving -= bytes;
        bytes = 0;
      }
    }
  }

  Quota(Store store, PeerFolders folders) {
    this.store = store;
    this.folders = folders;
  }

  /** Returns the bytes that a peer's stored messages take now. */
  public long usedBy(Fingerprint peer) throws IOException {
    long total = 0;
    for (String id : folders.ids(peer)) {
      total += Math.max(LEAST_CHARGE, folders.file(peer, id).toFile().length());
    }
    return total;
  }

  /** Sets space aside, or refuses because the peer's share or the disk is full. */
  public Reservation claim(Fingerprint peer, long bytes, long share) throws IOException {
    if (store.disk().freeSpace(store.root()) - RESERVE < bytes) {
      throw new Refusal(
          Refusal.Reason.NO_SPACE, "the recipient's disk is too full; its owner must free space");
    }
    long charge = Math.max(LEAST_CHARGE, bytes);
    Account account = accounts.computeIfAbsent(peer, key -> new Account());
    synchronized (account) {
      // Other processes only delete, so the count needs refreshing only before a refusal.
      if (!account.counted || charge > share - account.stored - account.arriving) {
        account.stored = usedBy(peer);
        account.counted = true;
      }
      if (charge > share - account.stored - account.arriving) {
        throw new Refusal(
            Refusal.Reason.NO_SPACE,
            "the recipient keeps at most %s for each sender, and yours take %s; its owner must delete some"
                .formatted(Sizes.format(share), Sizes.format(account.stored + account.arriving)));
      }
      account.arriving += charge;
    }
    return new Reservation(account, charge);
  }
}
