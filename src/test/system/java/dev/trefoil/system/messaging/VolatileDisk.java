package dev.trefoil.system.messaging;

import dev.trefoil.messaging.home.HomeDisk;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes real files, and also works out what a power cut would leave of them after every step: only
 * the bytes that were synced, and either only the names that were synced or all of them. It can
 * also run full.
 */
final class VolatileDisk extends HomeDisk {
  /** Files by path; a folder's content is null. */
  record Image(long tick, Map<Path, byte[]> files) {
    /** Writes out what is left of one folder. */
    void restore(Path from, Path to) throws IOException {
      Files.createDirectories(to);
      for (Map.Entry<Path, byte[]> file : files.entrySet()) {
        if (from.equals(file.getKey().getParent())) {
          Path copy = to.resolve(file.getKey().getFileName());
          if (file.getValue() == null) {
            restore(file.getKey(), copy);
          } else {
            Files.write(copy, file.getValue());
          }
        }
      }
    }
  }

  private static final class Node {
    final ByteArrayOutputStream written = new ByteArrayOutputStream();
    byte[] synced;

    Node(boolean folder) {
      synced = folder ? null : new byte[0];
    }
  }

  private final Map<Path, Node> names = new HashMap<>();
  private final Map<Path, Node> syncedNames = new HashMap<>();
  private final List<Image> images = new ArrayList<>();
  private long room = Long.MAX_VALUE;
  private long tick;

  /** Returns the number of the latest step. */
  synchronized long tick() {
    return tick;
  }

  synchronized List<Image> images() {
    return List.copyOf(images);
  }

  /** Lets so many more bytes be written, while still reporting plenty of free space. */
  synchronized void leaveRoom(long bytes) {
    room = bytes;
  }

  private void step() {
    tick++;
    for (Map<Path, Node> surviving : List.of(syncedNames, names)) {
      Map<Path, byte[]> files = new HashMap<>();
      surviving.forEach((path, node) -> files.put(path, node.synced));
      images.add(new Image(tick, files));
    }
  }

  private void take(int bytes) throws IOException {
    if (bytes > room) {
      room = 0;
      throw new IOException("No space left on device");
    }
    room -= bytes;
  }

  @Override
  public synchronized Sink create(Path file, boolean secret) throws IOException {
    Sink sink = super.create(file, secret);
    Node node = new Node(false);
    names.put(file, node);
    return new Sink() {
      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        synchronized (VolatileDisk.this) {
          take(length);
          sink.write(bytes, offset, length);
          node.written.write(bytes, offset, length);
        }
      }

      @Override
      public void sync() {
        synchronized (VolatileDisk.this) {
          node.synced = node.written.toByteArray();
          step();
        }
      }

      @Override
      public void close() throws IOException {
        sink.close();
      }
    };
  }

  @Override
  public synchronized void append(Path file, byte[] bytes) throws IOException {
    take(bytes.length);
    super.append(file, bytes);
    names.computeIfAbsent(file, path -> new Node(false)).written.writeBytes(bytes);
  }

  @Override
  public synchronized void rename(Path from, Path to, boolean replace) throws IOException {
    super.rename(from, to, replace);
    names.put(to, names.remove(from));
    step();
  }

  @Override
  public synchronized void delete(Path file) throws IOException {
    super.delete(file);
    if (names.remove(file) != null) {
      step();
    }
  }

  @Override
  public synchronized void createFolder(Path folder) throws IOException {
    super.createFolder(folder);
    names.putIfAbsent(folder, new Node(true));
  }

  @Override
  public synchronized void syncFolder(Path folder) {
    syncedNames.keySet().removeIf(path -> folder.equals(path.getParent()));
    names.forEach(
        (path, node) -> {
          if (folder.equals(path.getParent())) {
            syncedNames.put(path, node);
          }
        });
    step();
  }

  @Override
  public long freeSpace(Path folder) {
    return Long.MAX_VALUE;
  }
}
