package dev.trefoil.messaging.mailbox;

import dev.trefoil.messaging.home.HomeFile;
import dev.trefoil.messaging.home.Store;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordReader;
import dev.trefoil.messaging.records.RecordWriter;
import dev.trefoil.messaging.records.Summary;
import dev.trefoil.messaging.records.Vault;
import dev.trefoil.support.Cancellation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A sealed cache of the inbox's labels, so that a list needs one file. The parcels are the truth:
 * the index is never synced or locked, and whatever a crash or a race drops is read from them
 * again.
 */
final class Index {
  /** A message, and the length that its file had. */
  record Row(InboxEntry entry, long fileBytes) {}

  /** What reading the file showed. */
  enum State {
    TIDY,
    /** Rewriting it would make the next reading faster. */
    LOOSE,
    DAMAGED
  }

  /** The length in a row that release 0.1.0 wrote. It is saved as 0, which no parcel has. */
  static final long UNKNOWN = -1;

  private static final int SPARE_BLOCKS = 256;

  private final BlockFile file;

  Index(Store store, Vault vault) {
    file = new BlockFile(store, vault, HomeFile.INDEX);
  }

  void append(Row row) throws IOException {
    file.append(List.of(row), Index::block);
  }

  void rewrite(List<Row> rows) throws IOException {
    file.rewrite(rows, Index::block, false);
  }

  /** Passes on the rows, as far as the file is intact. A later row outdates an earlier one. */
  State read(Consumer<Row> each) {
    Reading reading = new Reading(each);
    try {
      return !file.read(reading) ? State.DAMAGED : reading.isLoose() ? State.LOOSE : State.TIDY;
    } catch (IOException e) {
      Cancellation.check();
      return State.DAMAGED;
    }
  }

  private static final class Reading implements BlockFile.BlockReader {
    private final Consumer<Row> each;
    private final Map<String, Fingerprint> senders = new HashMap<>();
    private long blocks;
    private long rows;
    private boolean old;

    Reading(Consumer<Row> each) {
      this.each = each;
    }

    @Override
    public void read(RecordReader fields) throws FormatException {
      blocks++;
      boolean sized = fields.kind() == RecordKind.SIZED_INDEX_BLOCK;
      if (!sized) {
        fields.expect(RecordKind.INDEX_BLOCK);
        old = true;
      }
      for (; fields.hasMore(); rows++) {
        Fingerprint sender =
            senders.computeIfAbsent(fields.hex(Fingerprint.BYTES), Fingerprint::new);
        InboxEntry entry =
            new InboxEntry(sender, Summary.read(fields), fields.time(), fields.text());
        each.accept(new Row(entry, sized ? fields.number() : UNKNOWN));
      }
    }

    boolean isLoose() {
      return old || blocks > rows / BlockFile.ROWS_PER_BLOCK + SPARE_BLOCKS;
    }
  }

  /** Looks one message up, by reading the whole file. */
  Optional<InboxEntry> find(Fingerprint sender, String id) {
    List<InboxEntry> found = new ArrayList<>();
    read(
        row -> {
          if (row.entry.id().equals(id) && row.entry.sender().equals(sender)) {
            found.add(0, row.entry);
          }
        });
    return found.stream().findFirst();
  }

  private static RecordWriter block(List<Row> rows) {
    RecordWriter fields = new RecordWriter(RecordKind.SIZED_INDEX_BLOCK);
    for (Row row : rows) {
      row.entry.summary().write(fields.hex(row.entry.sender().hex()));
      fields
          .time(row.entry.received())
          .text(row.entry.preview())
          .number(Math.max(0, row.fileBytes));
    }
    return fields;
  }
}
