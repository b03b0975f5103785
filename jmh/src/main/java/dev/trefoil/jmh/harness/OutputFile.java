package dev.trefoil.jmh.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** A file for results, checked before the minutes of measuring and written after them. */
public final class OutputFile {
  private final Path path;
  private final boolean force;

  /**
   * Checks that the file can be written, without touching it.
   *
   * @throws IllegalArgumentException if it cannot, or if it exists and {@code force} is false
   */
  public OutputFile(Path path, boolean force) {
    if (path.toString().equals("-")) {
      throw new IllegalArgumentException("standard output takes the tables; name a file, not -");
    }
    Path folder = path.toAbsolutePath().getParent();
    if (folder == null || Files.isDirectory(path)) {
      throw new IllegalArgumentException(path + " is a folder; name a file");
    }
    if (Files.exists(path) && !force) {
      throw new IllegalArgumentException(
          path + " already exists; choose another name, or give --force to replace it");
    }
    if (!Files.isDirectory(folder) || !Files.isWritable(Files.exists(path) ? path : folder)) {
      throw new IllegalArgumentException(
          "cannot write " + path + "; choose a folder that exists and that you may write to");
    }
    this.path = path;
    this.force = force;
  }

  /** Writes the text in UTF-8. */
  public void write(String text) throws IOException {
    try {
      if (force) {
        Files.writeString(path, text);
      } else {
        Files.writeString(path, text, StandardOpenOption.CREATE_NEW);
      }
    } catch (IOException e) {
      throw new IOException("could not write " + path + " (" + e + ")", e);
    }
  }

  @Override
  public String toString() {
    return path.toString();
  }
}
