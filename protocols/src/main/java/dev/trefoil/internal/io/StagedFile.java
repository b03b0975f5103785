package dev.trefoil.internal.io;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.UUID;

/**
 * A file that gets its name only once it is whole and on the disk. Closing it before {@link
 * #commit} leaves nothing, and keeps a file that it was to replace.
 */
public final class StagedFile implements AutoCloseable {
  private final Path target;
  private final boolean replace;
  private final Path draft;
  private final FileChannel channel;

  /** Starts a draft that only its owner can read. */
  public StagedFile(Path name, boolean replace) throws IOException {
    this(name, replace, true);
  }

  /**
   * Starts a draft beside the target.
   *
   * @throws FileAlreadyExistsException if the name is taken and may not be replaced
   */
  public StagedFile(Path name, boolean replace, boolean secret) throws IOException {
    if (!replace && Files.exists(name, NOFOLLOW_LINKS)) {
      throw new FileAlreadyExistsException(name.toString());
    }
    boolean exists = Files.exists(name);
    if (exists && !Files.isRegularFile(name)) {
      throw new IOException(name + " is not an ordinary file; choose another name");
    }
    this.replace = replace;
    target = exists ? name.toRealPath() : name.toAbsolutePath();
    Path folder = target.resolveSibling("");
    try {
      draft =
          secret
              ? Files.createTempFile(folder, ".trefoil-", ".part")
              : Files.createFile(folder.resolve(".trefoil-" + UUID.randomUUID() + ".part"));
    } catch (NoSuchFileException e) {
      throw new NoSuchFileException(folder.toString());
    } catch (AccessDeniedException e) {
      throw new AccessDeniedException(name.toString());
    }
    draft.toFile().deleteOnExit();
    channel = FileChannel.open(draft, WRITE);
  }

  /** Returns the unbuffered stream to write to. Leave it open. */
  public OutputStream stream() {
    return Channels.newOutputStream(channel);
  }

  /** Syncs the content, since people delete the original next, and gives the file its name. */
  public void commit() throws IOException {
    channel.force(true);
    channel.close();
    if (replace) {
      Files.move(draft, target, ATOMIC_MOVE);
      return;
    }
    try {
      // Unlike a rename, a link fails if the name was taken in the meantime.
      Files.createLink(target, draft);
      Files.delete(draft);
    } catch (FileAlreadyExistsException e) {
      throw e;
    } catch (IOException | UnsupportedOperationException noHardLinks) {
      Files.move(draft, target);
    }
  }

  @Override
  public void close() throws IOException {
    try {
      channel.close();
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
