package dev.trefoil.messaging.home;

import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.NewerFormatException;
import dev.trefoil.support.Failures;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;

/**
 * A file of this home is damaged, missing, or from a later release. That is no peer's fault, and
 * the message names the file, so it is never sent to one.
 */
public final class UnreadableFileException extends FormatException {
  private static final long serialVersionUID = 1;

  /** The way out for a file that cannot be made again. */
  public static final String RESTORE = "Restore it from a backup.";

  private final boolean damaged;

  /** Names the file and the fault, and advises a backup. */
  public UnreadableFileException(Path file, IOException why) {
    this(file, why, RESTORE);
  }

  /** Names the file and the fault, and the way out if the fault is damage or removal. */
  public UnreadableFileException(Path file, IOException why, String wayOut) {
    super(file + describe(why) + (isDamage(why) ? ". " + wayOut : "."));
    damaged = isDamage(why);
  }

  /** Returns the failure for a file that should be there. */
  public static UnreadableFileException missing(Path file, String wayOut) {
    return new UnreadableFileException(file, new NoSuchFileException(file.toString()), wayOut);
  }

  /** Returns false if the file may well be sound: of a later release, or out of reach for now. */
  public boolean isDamage() {
    return damaged;
  }

  private static boolean isDamage(IOException why) {
    return why instanceof NoSuchFileException
        || !(why instanceof NewerFormatException || why instanceof FileSystemException);
  }

  private static String describe(IOException why) {
    if (why instanceof NoSuchFileException) {
      return " is missing";
    }
    if (why instanceof FileSystemException closed) {
      return " cannot be read: "
          + Objects.requireNonNullElse(closed.getReason(), "permission denied");
    }
    return (isDamage(why) ? " is damaged and" : "") + " cannot be read: " + Failures.explain(why);
  }
}
