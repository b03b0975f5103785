package dev.trefoil.cli.frame;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;

/**
 * A command's output. A file appears under its name, whole, only at {@link #commit}; closing
 * without it, or Ctrl-C, leaves nothing. An existing file is replaced only with {@code --force}.
 */
public abstract class Output implements AutoCloseable {
  private final OutputStream target;

  private Output(OutputStream target) {
    this.target = target;
  }

  /** Returns the unbuffered stream to write to. Closing it does nothing, so wrappers may. */
  public final OutputStream stream() {
    return new OutputStream() {
      @Override
      public void write(int b) throws IOException {
        target.write(b);
      }

      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        target.write(bytes, offset, length);
      }
    };
  }

  /** Keeps what was written. */
  public void commit() throws IOException {
    target.flush();
  }

  @Override
  public void close() throws IOException {
    target.close();
  }

  static Output toStream(OutputStream standard) {
    return new Output(standard) {
      @Override
      public void close() {}
    };
  }

  static Output toFile(Path path, boolean force, boolean secret) throws IOException {
    if (Files.isDirectory(path)) {
      throw CommandFailure.usage(path + " is a folder; name a file to write");
    }
    if (Files.exists(path) && !Files.isRegularFile(path)) {
      return new Output(Files.newOutputStream(path, WRITE)) {}; // a device or a pipe
    }
    if (!force && Files.exists(path, NOFOLLOW_LINKS)) {
      throw new FileAlreadyExistsException(path.toString());
    }
    Path destination = Files.exists(path) ? path.toRealPath() : path;
    Path folder = Objects.requireNonNull(destination.toAbsolutePath().getParent());
    if (!Files.isDirectory(folder)) {
      throw CommandFailure.usage("cannot write " + path + ": there is no folder " + folder);
    }
    Path partial = folder.resolve(".trefoil-" + UUID.randomUUID() + ".part");
    try {
      FileChannel channel =
          FileChannel.open(partial, Set.of(CREATE_NEW, WRITE), permissions(folder, secret));
      partial.toFile().deleteOnExit();
      return new Staged(channel, partial, destination, force);
    } catch (AccessDeniedException e) {
      throw new AccessDeniedException(path.toString());
    }
  }

  private static FileAttribute<?>[] permissions(Path folder, boolean secret) {
    if (secret && folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      return new FileAttribute<?>[] {
        PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------"))
      };
    }
    return new FileAttribute<?>[0];
  }

  private static final class Staged extends Output {
    private final FileChannel channel;
    private final Path partial;
    private final Path destination;
    private final boolean force;

    Staged(FileChannel channel, Path partial, Path destination, boolean force) {
      super(Channels.newOutputStream(channel));
      this.channel = channel;
      this.partial = partial;
      this.destination = destination;
      this.force = force;
    }

    @Override
    public void commit() throws IOException {
      channel.close();
      if (force) {
        Files.move(partial, destination, StandardCopyOption.ATOMIC_MOVE);
        return;
      }
      try {
        // Unlike a rename, a link fails if the name was taken in the meantime.
        Files.createLink(destination, partial);
      } catch (FileAlreadyExistsException e) {
        throw e;
      } catch (IOException | UnsupportedOperationException noHardLinks) {
        Files.move(partial, destination);
      }
    }

    @Override
    public void close() throws IOException {
      channel.close();
      Files.deleteIfExists(partial);
    }
  }
}
