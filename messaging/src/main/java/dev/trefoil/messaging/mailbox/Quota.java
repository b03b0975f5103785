package dev.trefoil.messaging.mailbox;

import dev.trefoil.messaging.home.HomeFile;
import dev.trefoil.messaging.home.PeerFolders;
import dev.trefoil.messaging.home.Store;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.Refusal;
import dev.trefoil.support.Sizes;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;

/**
 * The space that each peer's messages take, whole or partial, and what is promised to those still
 * on their way.
 */
public final class Quota {
  /** Even an empty message takes a disk block. */
  private static final long LEAST_CHARGE = 4096;

  /** Messages never take the last bytes, which revoking and deleting need. */
  private static final long RESERVE = 8 << 20;

  /** Other programs fill the disk too, so a long write looks at it again after this many bytes. */
  private static final long LOOK_BYTES = 1 << 20;

  /** A folder's time can miss a change within one tick of its clock, so no count lasts longer. */
  private static final long COUNT_NANOS = Duration.ofMinutes(1).toNanos();

  private final Store store;
  private final PeerFolders folders;
  private final PeerFolders partials;
  private final Map<Fingerprint, Account> accounts = new ConcurrentHashMap<>();

  /** The bytes that reservations have yet to write. */
  private final AtomicLong promised = new AtomicLong();

  private static final class Account {
    Optional<FileTime> folderTime = Optional.empty();
    long countedAt;
    long stored;
    long arriving;

    /** The ids of the partial files that are counted, at their whole length, as arriving. */
    final Set<String> landing = new HashSet<>();
  }

  /** Space that is set aside for one message. Closing gives it back, unless it was stored. */
  public final class Reservation implements AutoCloseable {
    private final Account account;
    private long charge;
    private long unwritten;
    private Optional<String> landing = Optional.empty();

    private Reservation(Account account, long charge, long unwritten) {
      this.account = account;
      this.charge = charge;
      this.unwritten = unwritten;
    }

    /** Returns a stream whose bytes, once on the disk, no longer count as promised. */
    OutputStream spending(OutputStream draft) {
      return new Watched(
          draft,
          this::settle,
          () -> {
            if (spare() < 0) {
              throw diskIsFull();
            }
          });
    }

    private synchronized void settle(long count) {
      long part = Math.min(count, unwritten);
      unwritten -= part;
      promised.addAndGet(-part);
    }

    void keep() {
      synchronized (account) {
        account.stored += charge;
        close();
      }
    }

    @Override
    public void close() {
      settle(Long.MAX_VALUE);
      synchronized (account) {
        account.arriving -= charge;
        charge = 0;
        landing.ifPresent(account.landing::remove);
        landing = Optional.empty();
      }
    }
  }

  private interface Look {
    void atTheDisk() throws IOException;
  }

  /** Passes bytes on, and looks at the disk now and then. */
  private static final class Watched extends OutputStream {
    private final OutputStream out;
    private final LongConsumer written;
    private final Look look;
    private long sinceLook;

    Watched(OutputStream out, LongConsumer written, Look look) {
      this.out = out;
      this.written = written;
      this.look = look;
    }

    @Override
    public void write(int b) throws IOException {
      write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      sinceLook += length;
      if (sinceLook >= LOOK_BYTES) {
        sinceLook = 0;
        look.atTheDisk();
      }
      out.write(bytes, offset, length);
      written.accept(length);
    }
  }

  Quota(Store store) {
    this.store = store;
    folders = new PeerFolders(store, HomeFile.INBOX);
    partials = new PeerFolders(store, HomeFile.PARTIAL);
  }

  static long chargeFor(long bytes) {
    return Math.max(LEAST_CHARGE, bytes);
  }

  /** Returns the bytes that a peer's stored messages take now. */
  public long usedBy(Fingerprint peer) throws IOException {
    long total = 0;
    for (String id : folders.ids(peer)) {
      total += chargeFor(folders.file(peer, id).toFile().length());
    }
    return total;
  }

  /** Sets space aside, or refuses because the peer's share or the disk is full. */
  public Reservation claim(Fingerprint peer, long bytes, long share) throws IOException {
    return claim(peer, bytes, share, Optional.empty());
  }

  /**
   * Like {@link #claim(Fingerprint, long, long)}, for a body that may go to the partial file of an
   * id.
   */
  Reservation claim(Fingerprint peer, long bytes, long share, Optional<String> landing)
      throws IOException {
    long charge = chargeFor(bytes);
    Account account = accounts.computeIfAbsent(peer, key -> new Account());
    synchronized (account) {
      long paused = 0;
      long kept = 0;
      for (String id : partials.ids(peer)) {
        long length = partials.file(peer, id).toFile().length();
        if (landing.equals(Optional.of(id))) {
          kept = Math.min(length, bytes);
        } else if (!account.landing.contains(id)) {
          paused += chargeFor(length);
        }
      }
      long room = share - paused - account.arriving;
      // Other processes only delete, so the count needs refreshing only before a refusal.
      if (account.folderTime.isEmpty() || charge > room - account.stored) {
        recount(peer, account);
      }
      if (charge > room - account.stored) {
        throw shareIsFull(share, account.stored + account.arriving + paused, paused);
      }
      long onDisk = charge - kept + Parcel.MAX_LABEL_BYTES;
      promise(onDisk);
      account.arriving += charge;
      landing.ifPresent(account.landing::add);
      Reservation space = new Reservation(account, charge, onDisk);
      space.landing = landing;
      return space;
    }
  }

  private static Refusal shareIsFull(long share, long used, long paused) {
    return new Refusal(
        Refusal.Reason.NO_SPACE,
        "the recipient keeps at most %s for each sender, and yours take %s%s; its owner must delete some"
            .formatted(
                Sizes.format(share),
                Sizes.format(used),
                paused == 0 ? "" : ", of which " + Sizes.format(paused) + " are unfinished"));
  }

  /** Reads a peer's folder, unless nothing has come or gone since it was last read. */
  private void recount(Fingerprint peer, Account account) throws IOException {
    Path folder = folders.folder(peer);
    Optional<FileTime> time =
        Optional.of(
            Files.exists(folder) ? Files.getLastModifiedTime(folder) : FileTime.fromMillis(0));
    if (!time.equals(account.folderTime) || System.nanoTime() - account.countedAt > COUNT_NANOS) {
      account.stored = usedBy(peer);
      account.folderTime = time;
      account.countedAt = System.nanoTime();
    }
  }

  private synchronized void promise(long bytes) throws Refusal {
    // Read first: bytes that are written in between are then counted twice, and never not at all.
    long owed = promised.get();
    if (spare() - owed < bytes) {
      throw diskIsFull();
    }
    promised.addAndGet(bytes);
  }

  /** Returns a stream for this side's own message, which takes only what nobody was promised. */
  OutputStream leavingRoom(OutputStream draft) {
    return new Watched(
        draft,
        count -> {},
        () -> {
          if (promised.get() > spare()) {
            throw new IOException(
                "the disk of %s is too full for a sealed copy of the message; free some space"
                    .formatted(store.root()));
          }
        });
  }

  private long spare() {
    return store.disk().freeSpace(store.root()) - RESERVE;
  }

  private static Refusal diskIsFull() {
    return new Refusal(
        Refusal.Reason.NO_SPACE, "the recipient's disk is too full; its owner must free space");
  }
}
