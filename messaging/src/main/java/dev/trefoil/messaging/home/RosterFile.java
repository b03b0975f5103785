package dev.trefoil.messaging.home;

import dev.trefoil.messaging.records.Checksummed;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.support.Cancellation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/** The roster on disk. Every look reads the file, so other processes' changes count at once. */
final class RosterFile {
  /** A change that may refuse. */
  interface Change<T> {
    T apply(Roster roster) throws IOException;
  }

  private static final int MAX_ENTRIES = 10_000;
  private static final String WAY_OUT =
      "Nobody is trusted until you restore it from a backup, or run 'trefoil peers --reset' and"
          + " pair again.";

  private final Store store;
  private final Fingerprint owner;
  private final Path file;
  private byte[] parsedBytes = new byte[0];
  private Roster parsed = new Roster();

  RosterFile(Store store, Fingerprint owner) {
    this.store = store;
    this.owner = owner;
    file = store.path(HomeFile.PEERS);
  }

  /** Returns today's roster, which the caller must not change. */
  Roster current() throws IOException {
    // A process that runs on with its keys in memory would sign for what nobody can open later.
    store.identityOf(owner);
    return read();
  }

  private Roster read() throws UnreadableFileException {
    try {
      boolean required = store.isUpgraded();
      Optional<byte[]> stored = Store.bytesOf(file);
      if (stored.isEmpty() && required) {
        throw new NoSuchFileException(file.toString());
      }
      return stored.isEmpty() ? new Roster() : parse(stored.get());
    } catch (IOException e) {
      Cancellation.check();
      throw new UnreadableFileException(file, e, WAY_OUT);
    }
  }

  private synchronized Roster parse(byte[] bytes) throws FormatException {
    if (bytes.length == 0 || !Arrays.equals(bytes, parsedBytes)) {
      parsed = Checksummed.parse(bytes, Roster::decode);
      parsedBytes = bytes;
    }
    return parsed;
  }

  /** Applies a change in one durable step, with every other writer locked out. */
  <T> T change(Change<T> change) throws IOException {
    return LockFile.holding(
        store.path(HomeFile.LOCK),
        () -> {
          Roster roster = current().copy();
          T result = change.apply(roster);
          if (Math.max(roster.peers.size(), roster.tickets.size()) > MAX_ENTRIES) {
            throw new IOException(
                "a home holds at most " + MAX_ENTRIES + " peers, and as many invitations");
          }
          store.write(file, store.checksummed(roster.encode(store.isUpgraded())));
          return result;
        });
  }

  /** Puts an empty roster in place of a damaged one. Returns false if it is sound. */
  boolean reset() throws IOException {
    return LockFile.holding(
        store.path(HomeFile.LOCK),
        () -> {
          try {
            read();
            return false;
          } catch (UnreadableFileException e) {
            if (!e.isDamage()) {
              throw e;
            }
          }
          if (Files.exists(file)) {
            store.disk().rename(file, store.path(HomeFile.DAMAGED_PEERS), true);
          }
          store.write(file, store.checksummed(new Roster().encode(false)));
          return true;
        });
  }
}
