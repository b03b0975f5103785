package dev.trefoil.cli.messaging;

import dev.trefoil.cli.frame.ProgressLine;
import dev.trefoil.cli.frame.SafeText;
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
  }

  /** Seals a file, a folder as a zip, or standard input under the given name, into the outbox. */
  static Queued queue(Outbox outbox, Peer to, Path file, String streamName, Terminal terminal)
      throws IOException {
    try (ProgressLine line = new ProgressLine(terminal)) {
      if (!Terminal.isStandardStream(file)) {
        return !Files.isDirectory(file)
            ? outbox.queueFile(to, file, line::show)
            : outbox.queueFolder(
                to,
                file,
                line::show,
                what -> {
                  line.clear();
                  terminal.err().println("Left out: " + SafeText.line(what));
                });
      }
      try (InputStream in = terminal.open(file)) {
        return outbox.queueFile(to, streamName, in, Progress.UNKNOWN, line::show);
      }
    }
  }
}
