package dev.trefoil.messaging.mailbox;

import dev.trefoil.messaging.home.PeerFolders;
import dev.trefoil.messaging.home.UnreadableFileException;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.Vault;
import dev.trefoil.support.Cancellation;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The list of an inbox. The index describes each file that still has the length that it arrived
 * with; any other is read, and the register tells which are missing.
 */
final class InboxList {
  /** The way out for a message that lists have been told is damaged. */
  static final String RESTORE_AND_VERIFY = "Restore it from a backup, and then verify it.";

  private static final Comparator<Index.Row> OLDEST_FIRST =
      Comparator.comparing((Index.Row row) -> row.entry().received())
          .thenComparing(row -> row.entry().id());

  private final PeerFolders folders;
  private final Index index;
  private final Vault vault;
  private Map<Fingerprint, Map<String, Index.Row>> known = new HashMap<>();
  private Optional<Index.State> indexWas = Optional.empty();

  InboxList(PeerFolders folders, Index index, Vault vault) {
    this.folders = folders;
    this.index = index;
    this.vault = vault;
  }

  synchronized Survey<InboxEntry> refresh() throws IOException {
    boolean first = indexWas.isEmpty();
    if (first) {
      indexWas = Optional.of(index.read(this::load));
    }
    Pass pass = new Pass();
    for (Fingerprint sender : folders.peers()) {
      pass.visit(sender);
    }
    pass.sound.sort(OLDEST_FIRST);
    int before = known.values().stream().mapToInt(Map::size).sum();
    // What arrived since the first reading is in the file already: its receiver appended it.
    if (pass.kept < before || (first && (pass.learnt > 0 || indexWas.get() != Index.State.TIDY))) {
      save(Stream.concat(pass.sound.stream(), pass.unsound.stream()).toList());
    }
    if (pass.kept < before || pass.learnt > 0) {
      known = new HashMap<>();
      pass.sound.forEach(this::remember);
      pass.unsound.forEach(this::remember);
    }
    return new Survey<>(pass.sound.stream().map(Index.Row::entry).toList(), pass.damaged);
  }

  /** Returns whether the first list found the index damaged, and did without it. */
  synchronized boolean indexWasDamaged() {
    return indexWas.equals(Optional.of(Index.State.DAMAGED));
  }

  private void load(Index.Row row) {
    if (row.fileBytes() == Index.UNKNOWN) {
      // Before there was a register, only the index knew what had arrived.
      folders.expect(row.entry().sender(), row.entry().id());
    }
    remember(row);
  }

  private void remember(Index.Row row) {
    known.computeIfAbsent(row.entry().sender(), key -> new HashMap<>()).put(row.entry().id(), row);
  }

  private void save(List<Index.Row> rows) {
    try {
      index.rewrite(rows);
    } catch (IOException fullOrReadOnly) {
      // The list is right without the index; only the next one is slower.
      Cancellation.check();
    }
  }

  /** One walk through the folders. */
  private final class Pass {
    final List<Index.Row> sound = new ArrayList<>();

    /** The rows of damaged messages stay, since nothing else may be left to say what they were. */
    final List<Index.Row> unsound = new ArrayList<>();

    final List<Damage> damaged = new ArrayList<>();
    int kept;
    int learnt;

    void visit(Fingerprint sender) throws IOException {
      Map<String, Index.Row> rows = known.getOrDefault(sender, Map.of());
      PeerFolders.Census census = folders.census(sender);
      for (String id : census.missing()) {
        report(Damage.missing(folders, sender, id), rows.get(id));
      }
      File folder = folders.folder(sender).toFile();
      for (String id : census.present()) {
        Index.Row row = rows.get(id);
        long length = new File(folder, id).length();
        boolean noted = census.damaged().contains(id);
        if (row != null && row.fileBytes() == length && length > 0 && !noted) {
          sound.add(row);
          kept++;
        } else {
          examine(sender, id, row, noted);
        }
      }
    }

    private void examine(Fingerprint sender, String id, Index.@Nullable Row old, boolean noted) {
      Optional<Parcel> parcel;
      try {
        parcel = Parcel.find(folders, sender, id, vault);
      } catch (UnreadableFileException e) {
        report(Damage.of(folders, sender, id, e), old);
        return;
      }
      if (parcel.isEmpty()) {
        return;
      }
      Index.Row row = new Index.Row(parcel.get().entry(), parcel.get().fileBytes());
      kept += old == null ? 0 : 1;
      learnt += row.equals(old) ? 0 : 1;
      boolean resized = old != null && old.fileBytes() > 0 && !row.equals(old);
      if (resized) {
        folders.noteDamage(sender, id, true);
      }
      if (noted || resized) {
        UnreadableFileException why =
            new UnreadableFileException(
                folders.file(sender, id),
                new FormatException("it has changed since it arrived"),
                RESTORE_AND_VERIFY);
        unsound.add(row);
        damaged.add(Damage.of(folders, sender, id, why).about(row.entry()));
      } else {
        sound.add(row);
      }
    }

    private void report(Damage damage, Index.@Nullable Row row) {
      damaged.add(row == null ? damage : damage.about(row.entry()));
      if (row != null) {
        unsound.add(row);
        kept++;
      }
    }
  }
}
