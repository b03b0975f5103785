package dev.trefoil.messaging.mailbox;

import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.Vault;
import dev.trefoil.support.Cancellation;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The list of an inbox: the files that are there, described by the index where it knows them. */
final class InboxList {
  private static final Comparator<InboxEntry> OLDEST_FIRST =
      Comparator.comparing(InboxEntry::received).thenComparing(InboxEntry::id);

  private final PeerFolders folders;
  private final Index index;
  private final Vault vault;
  private Map<String, InboxEntry> known = new HashMap<>();
  private boolean loaded;
  private List<Path> unreadable = List.of();

  InboxList(PeerFolders folders, Index index, Vault vault) {
    this.folders = folders;
    this.index = index;
    this.vault = vault;
  }

  synchronized List<InboxEntry> refresh() throws IOException {
    boolean stale = false;
    if (!loaded) {
      Index.Contents contents = index.read();
      known = contents.entries();
      stale = !contents.tidy();
    }
    int before = known.size();
    int added = 0;
    List<InboxEntry> entries = new ArrayList<>(before);
    List<Path> damaged = new ArrayList<>();
    for (Fingerprint sender : folders.peers()) {
      for (String id : folders.ids(sender)) {
        InboxEntry entry = known.get(InboxEntry.key(sender, id));
        if (entry == null) {
          entry = fromParcel(sender, id, damaged).orElse(null);
          added += entry == null ? 0 : 1;
        }
        if (entry != null) {
          entries.add(entry);
        }
      }
    }
    entries.sort(OLDEST_FIRST);
    boolean someWereDeleted = entries.size() - added < before;
    if (added > 0 || someWereDeleted) {
      known = new HashMap<>();
      entries.forEach(entry -> known.put(entry.key(), entry));
    }
    // What arrived since the first reading is in the file already: its receiver appended it.
    if (stale || someWereDeleted || (added > 0 && !loaded)) {
      save(entries);
    }
    loaded = true;
    unreadable = List.copyOf(damaged);
    return entries;
  }

  synchronized List<Path> unreadable() {
    return unreadable;
  }

  private Optional<InboxEntry> fromParcel(Fingerprint sender, String id, List<Path> damaged)
      throws IOException {
    Path file = folders.file(sender, id);
    try {
      Parcel parcel = Parcel.read(file, vault);
      if (parcel.manifest().sender().equals(sender)) {
        return Optional.of(
            new InboxEntry(sender, parcel.manifest().summary(), parcel.time(), parcel.preview()));
      }
      damaged.add(file);
    } catch (FormatException e) {
      damaged.add(file);
    } catch (NoSuchFileException deletedMeanwhile) {
      return Optional.empty();
    }
    return Optional.empty();
  }

  private void save(List<InboxEntry> entries) {
    try {
      index.rewrite(entries);
    } catch (IOException fullOrReadOnly) {
      // The list is right without the index; only the next one is slower.
      Cancellation.check();
    }
  }
}
