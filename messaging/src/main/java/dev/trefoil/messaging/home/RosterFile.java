package dev.trefoil.messaging.home;

import dev.trefoil.messaging.records.FormatException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;

/** The roster on disk. Every look reads the file, so other processes' changes count at once. */
final class RosterFile {
  /** A change that may refuse. */
  interface Change<T> {
    T apply(Roster roster) throws IOException;
  }

  private static final int MAX_ENTRIES = 10_000;

  private final Store store;
  private final Path file;
  private byte[] parsedBytes = new byte[0];
  private Roster parsed = new Roster();

  RosterFile(Store store) {
    this.store = store;
    file = store.path(HomeFile.PEERS);
  }

  /** Returns today's roster, which the caller must not change. */
  Roster current() throws IOException {
    return Store.read(file, this::parse).orElseGet(Roster::new);
  }

  private synchronized Roster parse(byte[] bytes) throws FormatException {
    if (bytes.length == 0 || !Arrays.equals(bytes, parsedBytes)) {
      parsed = Roster.decode(bytes);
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
          byte[] bytes = roster.encode();
          store.write(file, bytes);
          synchronized (this) {
            parsed = roster;
            parsedBytes = bytes;
          }
          return result;
        });
  }
}
