package dev.trefoil.messaging.home;

import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.Summary;
import dev.trefoil.support.Cancellation;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A folder with one folder for each peer, and in it one file for each message id. Whoever adds a
 * file calls {@link #register}, so that only {@link #remove} can take it away unnoticed.
 */
public final class PeerFolders {
  /** A small file that may lie beside a message's. */
  public enum Note {
    /** The recipient refused it for good. */
    REFUSED(".refused"),
    /** It failed a check of its content. */
    DAMAGED(".damaged");

    private final String suffix;

    Note(String suffix) {
      this.suffix = suffix;
    }
  }

  /**
   * One peer's message ids.
   *
   * @param missing those whose file was removed by something else than Trefoil
   * @param damaged those that have that note
   */
  public record Census(List<String> present, List<String> missing, Set<String> damaged) {}

  /** The folders of this shape that release 0.1.0 has. */
  static final List<HomeFile> PLACES =
      List.of(HomeFile.INBOX, HomeFile.TOMBSTONES, HomeFile.OUTBOX, HomeFile.RECEIPTS);

  private static final int ID_DIGITS = 2 * Summary.ID_BYTES;

  private final Store store;
  private final HomeFile place;
  private final Path root;
  private final Register register;

  /** Takes a folder of that shape, such as the inbox. */
  public PeerFolders(Store store, HomeFile place) {
    this.store = store;
    this.place = place;
    root = store.path(place);
    register = new Register(store);
  }

  public HomeFile place() {
    return place;
  }

  public Path folder(Fingerprint peer) {
    return root.resolve(peer.hex());
  }

  public Path file(Fingerprint peer, String id) {
    return folder(peer).resolve(id);
  }

  /** Returns where a note about a message goes. */
  public Path beside(Fingerprint peer, String id, Note note) {
    return folder(peer).resolve(id + note.suffix);
  }

  /** Returns the peers that have a folder here, or should have. */
  public List<Fingerprint> peers() throws IOException {
    return Stream.concat(Store.names(root).stream(), Store.names(register.twin(root)).stream())
        .filter(name -> isHex(name, 2 * Fingerprint.BYTES))
        .distinct()
        .map(Fingerprint::new)
        .toList();
  }

  /** Returns a peer's message ids, passing over files that other programs left. */
  public List<String> ids(Fingerprint peer) throws IOException {
    return Store.names(folder(peer)).stream().filter(name -> isHex(name, ID_DIGITS)).toList();
  }

  /** Returns the file of every message. */
  public List<Path> files() throws IOException {
    List<Path> files = new ArrayList<>();
    for (Fingerprint peer : peers()) {
      ids(peer).forEach(id -> files.add(file(peer, id)));
    }
    return files;
  }

  /** Compares a peer's files with the register, and enters those that a crash left out of it. */
  public Census census(Fingerprint peer) throws IOException {
    Set<String> expected = new HashSet<>(Store.names(register.twin(folder(peer))));
    List<String> present = new ArrayList<>();
    List<String> unregistered = new ArrayList<>();
    Set<String> damaged = new HashSet<>();
    for (String name : Store.names(folder(peer))) {
      if (isHex(name, ID_DIGITS)) {
        present.add(name);
        if (!expected.remove(name)) {
          unregistered.add(name);
        }
      } else if (name.endsWith(Note.DAMAGED.suffix)) {
        damaged.add(name.substring(0, name.length() - Note.DAMAGED.suffix.length()));
      }
    }
    if (!unregistered.isEmpty()) {
      ifPossible(() -> register.adopt(folder(peer), unregistered));
    }
    List<String> missing =
        expected.stream().filter(id -> isHex(id, ID_DIGITS) && isMissing(peer, id)).toList();
    return new Census(present, missing, damaged);
  }

  /** Returns whether a message's file was removed by something else than Trefoil. */
  public boolean isMissing(Fingerprint peer, String id) {
    if (!seemsMissing(peer, id)) {
      return false;
    }
    // Between two looks, another process may have stored or removed it.
    Closeable turn = store.claims().turn(id);
    try (turn) {
      return seemsMissing(peer, id);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private boolean seemsMissing(Fingerprint peer, String id) {
    return isGone(peer, id) && Files.exists(register.twin(file(peer, id)));
  }

  private boolean isGone(Fingerprint peer, String id) {
    return !Files.exists(file(peer, id)) && !hasMovedOn(peer, id);
  }

  /** A tombstone accounts for a message that arrived, and a receipt for one that was queued. */
  private boolean hasMovedOn(Fingerprint peer, String id) {
    return switch (place) {
      case INBOX -> Files.exists(new PeerFolders(store, HomeFile.TOMBSTONES).file(peer, id));
      case OUTBOX -> Files.exists(new PeerFolders(store, HomeFile.RECEIPTS).file(peer, id));
      default -> false;
    };
  }

  /** Returns about when a message's file was written, even if it is gone. */
  public Instant timeOf(Fingerprint peer, String id) {
    long registered = register.twin(file(peer, id)).toFile().lastModified();
    return Instant.ofEpochMilli(
        registered > 0 ? registered : file(peer, id).toFile().lastModified());
  }

  /** Writes and registers a message's small file, durably. */
  public void write(Fingerprint peer, String id, byte[] bytes) throws IOException {
    store.write(file(peer, id), bytes);
    register(peer, id);
  }

  /**
   * Enters a durable file in the register. An arrival's entry is synced, since a receipt follows.
   * Any other that a power cut drops is made again by the next census.
   */
  public void register(Fingerprint peer, String id) {
    ifPossible(() -> register.add(folder(peer), id, place == HomeFile.INBOX));
  }

  /** Has a file count as missing, if it is gone although it is known to have been here. */
  public void expect(Fingerprint peer, String id) {
    if (isGone(peer, id)) {
      ifPossible(
          () -> {
            Closeable turn = store.claims().turn(id);
            try (turn) {
              if (isGone(peer, id)) {
                register.expect(file(peer, id));
              }
            }
          });
    }
  }

  /** Has lists show a message as damaged, since they cannot read all its bytes, or as sound. */
  public void noteDamage(Fingerprint peer, String id, boolean damaged) {
    Path note = beside(peer, id, Note.DAMAGED);
    try {
      if (damaged) {
        store.disk().append(note, new byte[0]);
      } else if (Files.exists(note)) {
        store.delete(note);
      }
    } catch (IOException fullOrReadOnly) {
      // Whoever checks the message next finds the same.
      Cancellation.check();
    }
  }

  /** Registers every file, durably, for a home that had no register. */
  void registerAll() throws IOException {
    for (Fingerprint peer : peers()) {
      register.adopt(folder(peer), ids(peer));
    }
  }

  private interface Entering {
    void run() throws IOException;
  }

  private void ifPossible(Entering entering) {
    try {
      if (store.isUpgraded()) {
        entering.run();
      }
    } catch (IOException fullOrReadOnly) {
      // The message itself is safe, and the next census tries again.
      Cancellation.check();
    }
  }

  /** Deletes a message's file and its notes for good, whether it is sound, damaged or missing. */
  public void remove(Fingerprint peer, String id) throws IOException {
    Path file = file(peer, id);
    Closeable turn = store.claims().turn(id);
    try (turn) {
      register.remove(file, !hasMovedOn(peer, id));
      if (Files.isDirectory(folder(peer))) {
        store.delete(file);
        for (Note note : Note.values()) {
          store.disk().delete(beside(peer, id, note));
        }
      }
    }
  }

  /**
   * Makes sure that a message which moved on from here is gone for good, before its receipt goes
   * too.
   */
  public void forget(Fingerprint peer, String id) throws IOException {
    remove(peer, id);
    Path entries = register.twin(folder(peer));
    if (Files.isDirectory(entries)) {
      store.disk().syncFolder(entries);
    }
  }

  private static boolean isHex(String name, int digits) {
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (!HexFormat.isHexDigit(c) || (c >= 'A' && c <= 'F')) {
        return false;
      }
    }
    return name.length() == digits;
  }
}
