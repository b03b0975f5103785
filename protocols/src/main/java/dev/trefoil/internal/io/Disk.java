package dev.trefoil.internal.io;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;

/**
 * Every way in which a {@link StagedFile} changes the disk, so that a subclass can work out what a
 * power cut would leave. Nothing survives one until it is synced: a file's bytes by {@link
 * Sink#sync}, and a folder's names by {@link #syncFolder}.
 */
public class Disk {
  /** The real file system. */
  public static final Disk SYSTEM = new Disk();

  /** A file that is being written. */
  public interface Sink extends Closeable {
    void write(byte[] bytes, int offset, int length) throws IOException;

    void sync() throws IOException;
  }

  protected Disk() {}

  /**
   * Creates a file, which must not exist. A secret one has POSIX permissions for its owner only.
   */
  public Sink create(Path file, boolean secret) throws IOException {
    FileChannel channel =
        FileChannel.open(
            file,
            Set.of(CREATE_NEW, WRITE),
            secret ? permissions(file, "rw-------") : new FileAttribute<?>[0]);
    return sinkOf(channel);
  }

  /** Writes to an open file, from its position on. */
  protected static Sink sinkOf(FileChannel channel) {
    return new Sink() {
      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        for (ByteBuffer rest = ByteBuffer.wrap(bytes, offset, length); rest.hasRemaining(); ) {
          channel.write(rest);
        }
      }

      @Override
      public void sync() throws IOException {
        channel.force(true);
      }

      @Override
      public void close() throws IOException {
        channel.close();
      }
    };
  }

  /**
   * Renames a file in one step.
   *
   * @throws FileAlreadyExistsException if the name is taken and may not be replaced
   */
  public void rename(Path from, Path to, boolean replace) throws IOException {
    if (replace) {
      Files.move(from, to, ATOMIC_MOVE);
      return;
    }
    try {
      // Unlike a move, a link cannot overwrite a file that has only just appeared.
      Files.createLink(to, from);
    } catch (IOException | UnsupportedOperationException takenOrNoHardLinks) {
      Files.move(from, to);
    }
    Files.deleteIfExists(from);
  }

  /** Deletes a file if it exists. */
  public void delete(Path file) throws IOException {
    Files.deleteIfExists(file);
  }

  /**
   * Syncs a folder, if it is one that can be synced. Those on Windows cannot, nor those that may be
   * written but not read, nor those of some network file systems, which call the request invalid.
   */
  public void syncFolder(Path folder) throws IOException {
    if (isPosix(folder) && folder.getFileSystem().equals(FileSystems.getDefault())) {
      try (FileChannel channel = FileChannel.open(folder)) {
        channel.force(true);
      } catch (IOException e) {
        if (!(e instanceof AccessDeniedException || "Invalid argument".equals(e.getMessage()))) {
          throw e;
        }
      }
    }
  }

  /** Returns whether a file's access is decided by POSIX permissions. */
  public static boolean isPosix(Path file) {
    return file.getFileSystem().supportedFileAttributeViews().contains("posix");
  }

  /** Returns permissions, such as "rw-------", to create a file with; none without POSIX. */
  protected static FileAttribute<?>[] permissions(Path file, String letters) {
    return isPosix(file)
        ? new FileAttribute<?>[] {
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(letters))
        }
        : new FileAttribute<?>[0];
  }
}
