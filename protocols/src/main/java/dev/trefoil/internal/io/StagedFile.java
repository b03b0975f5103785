package dev.trefoil.internal.io;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.UUID;

/**
 * A file that is written whole or not at all. It starts as a draft under another name. Closing it
 * before {@link #commit} leaves nothing, and keeps a file that it was to replace.
 */
public final class StagedFile implements AutoCloseable {
  private final Disk disk;
  private final Path draft;
  private final Path target;
  private final boolean replace;
  private final Disk.Sink sink;
  private Closeable afterwards = () -> {};
  private boolean lasting;
  private long size;

  private StagedFile(Disk disk, Path draft, Path target, boolean replace, Disk.Sink sink) {
    this.disk = disk;
    this.draft = draft;
    this.target = target;
    this.replace = replace;
    this.sink = sink;
  }

  /** Goes on with a draft that holds so many bytes already, and that closing leaves in place. */
  public static StagedFile lasting(Disk disk, Path draft, Path target, Disk.Sink sink, long size) {
    StagedFile staged = new StagedFile(disk, draft, target, true, sink);
    staged.lasting = true;
    staged.size = size;
    return staged;
  }

  /**
   * Starts a secret file that replaces any other, with its draft where the caller can sweep it.
   *
   * @param claim keeps a sweep off the draft, and is closed once that is gone
   */
  public static StagedFile via(Disk disk, Path draft, Path target, Closeable claim)
      throws IOException {
    StagedFile staged = new StagedFile(disk, draft, target, true, disk.create(draft, true));
    staged.afterwards = claim;
    return staged;
  }

  /**
   * Starts a file that a user has named, with a hidden draft beside it.
   *
   * @throws FileAlreadyExistsException if the name is taken and may not be replaced
   */
  public static StagedFile beside(Disk disk, Path name, boolean replace, boolean secret)
      throws IOException {
    if (!replace && Files.exists(name, NOFOLLOW_LINKS)) {
      throw new FileAlreadyExistsException(name.toString());
    }
    boolean exists = Files.exists(name);
    if (exists && !Files.isRegularFile(name)) {
      throw new IOException(name + " is not an ordinary file; choose another name");
    }
    Path target = exists ? name.toRealPath() : name.toAbsolutePath();
    Path draft = target.resolveSibling(".trefoil-" + UUID.randomUUID() + ".part");
    try {
      return new StagedFile(disk, draft, target, replace, disk.create(draft, secret));
    } catch (NoSuchFileException e) {
      throw new NoSuchFileException(target.resolveSibling("").toString());
    } catch (AccessDeniedException e) {
      throw new AccessDeniedException(name.toString());
    } catch (FileSystemException e) {
      throw new FileSystemException(name.toString(), null, e.getReason());
    }
  }

  /** Writes a small new file, and returns its name. */
  public static Path write(Path name, byte[] content, boolean secret) throws IOException {
    try (StagedFile staged = beside(Disk.SYSTEM, name, false, secret)) {
      staged.stream().write(content);
      staged.commit();
      return name;
    }
  }

  /** Adds a file's name to a failure that has only the system's words, such as "No space left". */
  public static IOException naming(Path file, IOException failure) {
    if (failure.getClass() != IOException.class) {
      return failure;
    }
    IOException named = new FileSystemException(file.toString(), null, failure.getMessage());
    named.initCause(failure);
    return named;
  }

  /** Has Ctrl-C remove the draft too. The JVM keeps its name until it ends, so this is optional. */
  public StagedFile discardOnExit() {
    draft.toFile().deleteOnExit();
    return this;
  }

  /** Returns where the bytes are for now, for setting permissions. */
  public Path draft() {
    return draft;
  }

  /** Returns how many bytes were written. */
  public long size() {
    return size;
  }

  /** Returns an unbuffered stream into the draft. Closing it does nothing, so wrappers may. */
  public OutputStream stream() {
    return new OutputStream() {
      @Override
      public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
      }

      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
          sink.write(bytes, offset, length);
        } catch (IOException e) {
          throw naming(target, e);
        }
        size += length;
      }
    };
  }

  /** Gives the file its name. When this returns, both its bytes and its name are durable. */
  public void commit() throws IOException {
    try {
      sink.sync();
    } catch (IOException e) {
      throw naming(target, e);
    }
    commitUnsynced();
    disk.syncFolder(target.resolveSibling(""));
  }

  /** Gives its name to a file that can be made again, so that a power cut may damage it. */
  public void commitUnsynced() throws IOException {
    sink.close();
    disk.rename(draft, target, replace);
  }

  @Override
  public void close() throws IOException {
    Closeable claim = afterwards;
    try (claim) {
      try {
        sink.close();
      } finally {
        if (!lasting) {
          disk.delete(draft);
        }
      }
    }
  }
}
