package dev.trefoil.messaging.home;

import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.NewerFormatException;
import java.nio.file.Path;

/**
 * A file of this home is damaged, or from a later release. That is no peer's fault, and the message
 * names the file, so it is never sent to one.
 */
public final class UnreadableFileException extends FormatException {
  private static final long serialVersionUID = 1;

  /** Names the file, the fault and the way out. */
  public UnreadableFileException(Path file, FormatException why) {
    super(
        file
            + " cannot be read: "
            + why.getMessage()
            + (why instanceof NewerFormatException ? "." : ". Restore it from a backup."));
  }
}
