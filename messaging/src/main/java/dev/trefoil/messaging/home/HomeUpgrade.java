package dev.trefoil.messaging.home;

import dev.trefoil.messaging.records.Checksummed;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.IdentityFile;
import dev.trefoil.messaging.records.RecordReader;
import dev.trefoil.support.Cancellation;
import dev.trefoil.support.Failures;
import dev.trefoil.support.IoCall;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/**
 * Brings a home of release 0.1.0 to today's form, without its password: the files that have no seal
 * get a checksum, and the messages are registered. Each step replaces or adds one whole file, both
 * forms of each file can be read, and {@code identity} changes last. So a power cut at any step
 * leaves a home that opens whole, and the next opening finishes the work.
 */
final class HomeUpgrade {
  /** Longer than anyone holds a lock just to see whether it is free. */
  private static final Duration LOOK = Duration.ofMillis(50);

  private final Store store;

  private HomeUpgrade(Store store) {
    this.store = store;
  }

  /** Does what is left to do. Returns why it could not, in which case the home works as it is. */
  static Optional<String> attempt(Store store) {
    try {
      // An older backup may have put back just the peers.
      if (!store.isUpgraded() || bare(store.path(HomeFile.PEERS)).isPresent()) {
        LockFile.holding(store.path(HomeFile.LOCK), new HomeUpgrade(store)::run);
      }
      return Optional.empty();
    } catch (IOException busyFullOrReadOnly) {
      Cancellation.check();
      return Optional.of(Failures.explain(busyFullOrReadOnly));
    }
  }

  private boolean run() throws IOException {
    if (store.isUpgraded()) {
      return addChecksum(store.path(HomeFile.PEERS), Roster::decode);
    }
    return whileFree(HomeFile.SERVER_LOCK, () -> whileFree(HomeFile.OUTBOX_LOCK, this::upgrade));
  }

  /** A server or sender of the older release would lose its peers in the middle of its work. */
  private boolean whileFree(HomeFile lockFile, IoCall<Boolean> work) throws IOException {
    if (!Files.exists(store.path(lockFile))) {
      return work.run();
    }
    LockFile lock =
        LockFile.tryLock(store.path(lockFile), LOOK)
            .orElseThrow(() -> new IOException("a server or a sender is running on it"));
    try (lock) {
      return work.run();
    }
  }

  private boolean upgrade() throws IOException {
    Path peers = store.path(HomeFile.PEERS);
    // Messages come only after peers, so with them a missing list was removed, and stays missing.
    if (!Files.exists(peers)
        && PeerFolders.PLACES.stream().map(store::path).noneMatch(Files::exists)) {
      store.write(peers, Checksummed.wrap(new Roster().encode(false)));
    }
    addChecksum(peers, Roster::decode);
    addChecksum(store.path(HomeFile.STATUS), ServerStatus::decode);
    PeerFolders outbox = new PeerFolders(store, HomeFile.OUTBOX);
    for (Fingerprint peer : outbox.peers()) {
      for (String id : outbox.ids(peer)) {
        addChecksum(outbox.beside(peer, id, PeerFolders.Note.REFUSED), RecordReader::of);
      }
    }
    for (HomeFile place : PeerFolders.PLACES) {
      new PeerFolders(store, place).registerAll();
    }
    return addChecksum(store.path(HomeFile.IDENTITY), IdentityFile::decode);
  }

  /**
   * A file that is damaged already is left bare, or it would pass for what a later release wrote.
   */
  private boolean addChecksum(Path file, Checksummed.Parser<?> parser) throws IOException {
    Optional<byte[]> record = bare(file);
    if (record.isEmpty()) {
      return false;
    }
    try {
      parser.parse(record.get());
    } catch (FormatException reportedWhenItIsRead) {
      return false;
    }
    store.write(file, Checksummed.wrap(record.get()));
    return true;
  }

  private static Optional<byte[]> bare(Path file) throws IOException {
    return Store.bytesOf(file).filter(Checksummed::isBare);
  }
}
