package dev.trefoil.messaging.mailbox;

import dev.trefoil.messaging.home.Home;
import dev.trefoil.messaging.home.HomeFile;
import dev.trefoil.messaging.home.PeerFolders;
import dev.trefoil.messaging.records.Fingerprint;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** How many messages a box holds, and their size on disk. Counting needs no password. */
public record BoxSize(int messages, long bytes) {
  public static BoxSize ofInbox(Home home) throws IOException {
    return of(new PeerFolders(home.store(), HomeFile.INBOX).files());
  }

  public static BoxSize ofOutbox(Home home) throws IOException {
    return of(new PeerFolders(home.store(), HomeFile.OUTBOX).files());
  }

  /** Counts what is queued for one peer. */
  public static BoxSize ofOutbox(Home home, Fingerprint peer) throws IOException {
    PeerFolders outbox = new PeerFolders(home.store(), HomeFile.OUTBOX);
    return of(outbox.ids(peer).stream().map(id -> outbox.file(peer, id)).toList());
  }

  /** Counts what has arrived of messages that are not whole yet. */
  public static BoxSize ofPartial(Home home) throws IOException {
    return of(new PeerFolders(home.store(), HomeFile.PARTIAL).files());
  }

  private static BoxSize of(List<Path> files) {
    return new BoxSize(files.size(), files.stream().mapToLong(f -> f.toFile().length()).sum());
  }
}
