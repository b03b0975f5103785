package dev.trefoil.messaging.home;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Every way in which a home's files change. Nothing survives a power cut until it is synced: a
 * file's bytes by {@link Sink#sync}, and a folder's names by {@link #syncFolder}.
 */
public interface Disk {
  /** A file that is being written. */
  interface Sink extends Closeable {
    void write(byte[] bytes, int offset, int length) throws IOException;

    void sync() throws IOException;
  }

  /** Returns the real file system. */
  static Disk system() {
    return new SystemDisk();
  }

  /** Creates a file that only its owner may read. It must not exist. */
  Sink create(Path file) throws IOException;

  /** Adds bytes to the end of a file in one write, creating the file if need be. */
  void append(Path file, byte[] bytes) throws IOException;

  /** Renames a file in one step, replacing any at the target. */
  void rename(Path from, Path to) throws IOException;

  /** Deletes a file if it exists. */
  void delete(Path file) throws IOException;

  /** Creates a folder that only its owner may enter, unless it exists. */
  void createFolder(Path folder) throws IOException;

  void syncFolder(Path folder) throws IOException;

  /** Returns how many bytes can still be written under a folder. */
  long freeSpace(Path folder) throws IOException;
}
