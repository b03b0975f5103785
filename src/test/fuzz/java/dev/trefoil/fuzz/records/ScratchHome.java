package dev.trefoil.fuzz.records;

import static dev.trefoil.fuzz.harness.Target.require;

import dev.trefoil.messaging.home.Home;
import dev.trefoil.messaging.home.HomeDisk;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.records.Identity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A home that skips syncing, and that goes back to a saved state before each input. */
final class ScratchHome extends HomeDisk {

  private final Path folder;
  private final Map<Path, byte[]> saved = new TreeMap<>();
  private final List<Path> changed = new ArrayList<>();

  ScratchHome(Path folder) {
    this.folder = folder;
  }

  /** Opens the home afresh, so that nothing is cached. */
  Mailbox open() throws IOException {
    return Mailbox.unlock(
        Home.openOrCreate(folder, new char[0], Identity.DEFAULT_CURVE, this), new char[0]);
  }

  /** Makes the present files the ones to go back to, and returns them. */
  Map<Path, byte[]> save() throws IOException {
    saved.clear();
    changed.clear();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        saved.put(file, Files.readAllBytes(file));
      }
    }
    return saved;
  }

  void restore() throws IOException {
    for (Path file : changed) {
      Files.deleteIfExists(file);
      if (saved.containsKey(file)) {
        Files.write(file, saved.get(file));
      }
    }
    changed.clear();
  }

  boolean hasChanged() {
    return !changed.isEmpty();
  }

  void replace(Path file, byte[] bytes) throws IOException {
    changed.add(file);
    Files.deleteIfExists(file);
    Files.write(file, bytes);
  }

  @Override
  public Sink create(Path file, boolean secret) throws IOException {
    Sink sink = super.create(file, secret);
    return new Sink() {
      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        sink.write(bytes, offset, length);
      }

      @Override
      public void sync() {}

      @Override
      public void close() throws IOException {
        sink.close();
      }
    };
  }

  @Override
  public void append(Path file, byte[] bytes) throws IOException {
    changed.add(file);
    super.append(file, bytes);
  }

  @Override
  public void rename(Path from, Path to, boolean replace) throws IOException {
    require(to.normalize().startsWith(folder), "nothing is written outside the home");
    changed.add(to);
    super.rename(from, to, replace);
  }

  @Override
  public void delete(Path file) throws IOException {
    if (saved.containsKey(file)) {
      changed.add(file);
    }
    super.delete(file);
  }

  @Override
  public void syncFolder(Path synced) {}

  @Override
  public long freeSpace(Path under) {
    return 1L << 40;
  }
}
