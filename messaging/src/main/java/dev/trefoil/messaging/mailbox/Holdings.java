package dev.trefoil.messaging.mailbox;

import dev.trefoil.messaging.home.Home;
import dev.trefoil.messaging.home.HomeFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** How many messages a box holds, and their size on disk. Counting needs no password. */
public record Holdings(int messages, long bytes) {
  public static Holdings ofInbox(Home home) throws IOException {
    return of(new PeerFolders(home.store(), HomeFile.INBOX).files());
  }

  public static Holdings ofOutbox(Home home) throws IOException {
    return of(new PeerFolders(home.store(), HomeFile.OUTBOX).files());
  }

  private static Holdings of(List<Path> files) {
    return new Holdings(files.size(), files.stream().mapToLong(f -> f.toFile().length()).sum());
  }
}
