package dev.trefoil.system.messaging;

import dev.trefoil.messaging.home.HomeDisk;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Writes real files, and also works out what a power cut would leave of them after every step: only
 * the bytes that were synced, and of the names either only those that were synced, or all of them,
 * or the unsynced ones of any one folder too. It can also run full.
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
  private Map<Path, Node> syncedNames = new HashMap<>();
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
    Set<Map<Path, Node>> outcomes = new LinkedHashSet<>(List.of(syncedNames, names));
    for (Path path : names.keySet()) {
      if (names.get(path).synced == null) {
        outcomes.add(afterSyncing(path));
      }
    }
    for (Map<Path, Node> surviving : outcomes) {
      Map<Path, byte[]> files = new HashMap<>();
      surviving.forEach((path, node) -> files.put(path, node.synced));
      // A draft is never read again, and leaving them out makes many outcomes the same.
      files.keySet().removeIf(path -> path.getFileName().toString().startsWith("draft-"));
      // Ticks matter only as lower bounds, so each distinct outcome is kept with its latest.
      images.removeIf(earlier -> earlier.files().equals(files));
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
  public synchronized void createFolder(Path folder, boolean secret) throws IOException {
    super.createFolder(folder, secret);
    names.putIfAbsent(folder, new Node(true));
  }

  @Override
  public synchronized void syncFolder(Path folder) {
    syncedNames = afterSyncing(folder);
    step();
  }

  private Map<Path, Node> afterSyncing(Path folder) {
    Map<Path, Node> after = new HashMap<>(syncedNames);
    after.keySet().removeIf(path -> folder.equals(path.getParent()));
    names.forEach(
        (path, node) -> {
          if (folder.equals(path.getParent())) {
            after.put(path, node);
          }
        });
    return after;
  }

  /** Takes what is in a folder already as durable. */
  synchronized void adopt(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.toList()) {
        Node node = new Node(Files.isDirectory(path));
        if (node.synced != null) {
          node.synced = Files.readAllBytes(path);
        }
        names.put(path, node);
        syncedNames.put(path, node);
      }
    }
  }

  /** Returns what a power cut now could leave. */
  synchronized List<Image> now() {
    step();
    return images.stream().filter(image -> image.tick() == tick).toList();
  }

  @Override
  public long freeSpace(Path folder) {
    return Long.MAX_VALUE;
  }
}
