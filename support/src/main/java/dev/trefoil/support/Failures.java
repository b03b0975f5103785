package dev.trefoil.support;

import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Objects;

/** Puts failures into words. The JDK's exceptions about files often give only the file's name. */
public final class Failures {
  private Failures() {}

  /** Returns what went wrong, for users. */
  public static String explain(Throwable failure) {
    if (failure instanceof UncheckedIOException wrapper) {
      return explain(Objects.requireNonNull(wrapper.getCause()));
    }
    if (failure instanceof NoSuchFileException e) {
      return e.getFile() + ": no such file or folder";
    }
    if (failure instanceof FileAlreadyExistsException e) {
      return e.getFile() + " already exists; choose another name";
    }
    if (failure instanceof AccessDeniedException e) {
      return e.getFile() + ": permission denied";
    }
    if (failure instanceof NotDirectoryException e) {
      return e.getFile() + " is not a folder";
    }
    if (failure instanceof InvalidPathException e && e.getReason().contains("unmappable")) {
      return LocaleFaults.refusal("the name " + e.getInput());
    }
    if (failure instanceof FileSystemException e
        && "No space left on device".equals(e.getReason())) {
      return e.getMessage() + "; free some space there, or choose another disk";
    }
    String message = failure.getMessage();
    return message == null ? failure.getClass().getSimpleName() : message;
  }
}
