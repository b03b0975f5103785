package dev.trefoil.messaging.home;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import dev.trefoil.internal.io.Disk;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;

/** Every way in which a home's files change. Tests subclass it to cut the power or fill it up. */
public class HomeDisk extends Disk {
  @Override
  public Sink create(Path file, boolean secret) throws IOException {
    return new EarlySync(super.create(file, secret));
  }

  /** Adds bytes to the end of a file in one write, creating the file if need be. */
  public void append(Path file, byte[] bytes) throws IOException {
    try (FileChannel channel =
        FileChannel.open(file, Set.of(CREATE, APPEND), permissions(file, "rw-------"))) {
      Channels.newOutputStream(channel).write(bytes);
    }
  }

  /** Creates a folder that only its owner may enter, unless it exists. */
  public void createFolder(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder, permissions(folder, "rwx------"));
    }
  }

  /** Returns how many bytes can still be written under a folder. */
  public long freeSpace(Path folder) {
    return folder.toFile().getUsableSpace();
  }
}
