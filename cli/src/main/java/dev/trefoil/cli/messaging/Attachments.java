package dev.trefoil.cli.messaging;

import dev.trefoil.cli.frame.CommandFailure;
import dev.trefoil.cli.frame.ProgressLine;
import dev.trefoil.cli.frame.Terminal;
import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.mailbox.Outbox;
import dev.trefoil.messaging.mailbox.Queued;
import dev.trefoil.support.Progress;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;

/** The FILE arguments of a command that sends. */
final class Attachments {
  private Attachments() {}

  /** Refuses an unusable argument, so that a command can do so before it queues anything. */
  static void check(Path file) throws IOException {
    if (Terminal.isStandardStream(file)) {
      return;
    }
    file.getFileSystem().provider().checkAccess(file, AccessMode.READ);
    if (Files.isDirectory(file)) {
      throw CommandFailure.usage(
          file + " is a folder; pack it into one file first, with tar or zip");
    }
  }

  /** Seals a file, or standard input under the given name, into the outbox. */
  static Queued queue(Outbox outbox, Peer to, Path file, String streamName, Terminal terminal)
      throws IOException {
    try (ProgressLine line = new ProgressLine(terminal)) {
      if (!Terminal.isStandardStream(file)) {
        return outbox.queueFile(to, file, line::show);
      }
      try (InputStream in = terminal.open(file)) {
        return outbox.queueFile(to, streamName, in, Progress.UNKNOWN, line::show);
      }
    }
  }
}
