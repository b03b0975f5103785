package dev.trefoil.messaging.mailbox;

import dev.trefoil.messaging.home.PeerFolders;
import dev.trefoil.messaging.home.UnreadableFileException;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.FormatException;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** What one of a mailbox's folders holds. A damaged file never hides a sound one. */
public record Survey<T>(List<T> sound, List<Damage> damaged) {
  /** Reads one message's file, unless it has just gone. */
  interface ItemReader<T> {
    Optional<T> read(Fingerprint peer, String id) throws UnreadableFileException;
  }

  /** Reads every file. */
  static <T> Survey<T> of(PeerFolders folders, ItemReader<T> reader, Function<T, Instant> time)
      throws IOException {
    List<T> sound = new ArrayList<>();
    List<Damage> damaged = new ArrayList<>();
    for (Fingerprint peer : folders.peers()) {
      PeerFolders.Census census = folders.census(peer);
      census.missing().forEach(id -> damaged.add(Damage.missing(folders, peer, id)));
      for (String id : census.present()) {
        try {
          reader.read(peer, id).ifPresent(sound::add);
        } catch (UnreadableFileException e) {
          damaged.add(Damage.of(folders, peer, id, e));
        }
      }
    }
    sound.sort(Comparator.comparing(time));
    return new Survey<>(sound, damaged);
  }

  /**
   * Returns the one item, sound or damaged, whose id starts with what the user typed.
   *
   * @param what completes "no ... has the id"
   * @throws IllegalArgumentException unless exactly one fits
   */
  public Survey<T> pick(Function<T, String> id, String typed, String what) {
    String prefix = typed.strip().toLowerCase(Locale.ROOT);
    Survey<T> found =
        new Survey<>(
            sound.stream().filter(item -> id.apply(item).startsWith(prefix)).toList(),
            damaged.stream().filter(damage -> damage.id().startsWith(prefix)).toList());
    long count =
        Stream.concat(found.sound.stream().map(id), found.damaged.stream().map(Damage::id))
            .distinct()
            .count();
    if (count == 0 || prefix.isEmpty()) {
      throw new IllegalArgumentException("no " + what + " has the id '" + typed + "'");
    }
    if (count > 1 || found.sound.size() > 1) {
      throw new IllegalArgumentException("'" + typed + "' fits several ids; give more digits");
    }
    return found;
  }

  /** Returns what {@link #pick} found, or throws what is wrong with it. */
  public T single() throws FormatException {
    if (sound.isEmpty()) {
      throw new FormatException(damaged.get(0).problem());
    }
    return sound.get(0);
  }
}
