package dev.trefoil.jmh.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.internal.io.Disk;
import dev.trefoil.internal.io.StagedFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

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
    if (!Files.isDirectory(folder)
        || (Files.exists(path) && !Files.isWritable(path))
        || (!isDevice(path) && !Files.isWritable(folder))) {
      throw new IllegalArgumentException(
          "cannot write " + path + "; choose a folder that exists and that you may write to");
    }
    this.path = path;
    this.force = force;
  }

  /**
   * Writes the text in UTF-8, whole or not at all. A file that is replaced keeps its permissions.
   */
  public void write(String text) throws IOException {
    try {
      if (force && isDevice(path)) {
        Files.writeString(path, text);
      } else {
        stage(text);
      }
    } catch (IOException e) {
      throw new IOException("could not write " + path + " (" + e + ")", e);
    }
  }

  private void stage(String text) throws IOException {
    try (StagedFile staged = StagedFile.beside(Disk.SYSTEM, path, force, false)) {
      if (Files.exists(path) && Disk.isPosix(path)) {
        Files.setPosixFilePermissions(staged.draft(), Files.getPosixFilePermissions(path));
      }
      staged.stream().write(text.getBytes(UTF_8));
      staged.commit();
    }
  }

  private static boolean isDevice(Path path) {
    return Files.exists(path) && !Files.isRegularFile(path);
  }

  @Override
  public String toString() {
    return path.toString();
  }
}
