package dev.trefoil.messaging.home;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import dev.trefoil.internal.io.Disk;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.util.Set;

/** Every way in which a home's files change. Tests subclass it to cut the power or fill it up. */
public class HomeDisk extends Disk {
  @Override
  public Sink create(Path file, boolean secret) throws IOException {
    return new EarlySync(super.create(file, secret));
  }

  /** Goes on writing a file after its first bytes, and drops any others. */
  public Sink reopen(Path file, long length) throws IOException {
    FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE);
    try {
      return new EarlySync(sinkOf(channel.truncate(length).position(length)));
    } catch (IOException e) {
      channel.close();
      throw e;
    }
  }

  /** Adds bytes to the end of a file in one write, creating the file if need be. */
  public void append(Path file, byte[] bytes) throws IOException {
    try (FileChannel channel =
        FileChannel.open(file, Set.of(CREATE, APPEND), permissions(file, "rw-------"))) {
      Channels.newOutputStream(channel).write(bytes);
    }
  }

  /** Creates one folder, unless it exists. Only its owner may enter a secret one. */
  public void createFolder(Path folder, boolean secret) throws IOException {
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(
          folder, secret ? permissions(folder, "rwx------") : new FileAttribute<?>[0]);
    }
  }

  /** Makes a folder exist durably, and with it those above it that are missing. */
  public final void createFolders(Path folder, boolean secret) throws IOException {
    Path parent = folder.toAbsolutePath().getParent();
    if (parent != null) {
      if (!Files.isDirectory(parent)) {
        createFolders(parent, secret);
      }
      if (Files.isRegularFile(folder)) {
        throw new NotDirectoryException(folder.toString());
      }
      createFolder(folder, secret);
      // Sync even a folder that exists: its maker may have died before syncing.
      syncFolder(parent);
    }
  }

  /** Returns how many bytes can still be written under a folder. */
  public long freeSpace(Path folder) {
    return folder.toFile().getUsableSpace();
  }
}
