package dev.trefoil.messaging.mailbox;

import dev.trefoil.internal.io.StagedFile;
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
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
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

  /** The JDK's AES-GCM reaches full speed only after many calls, so blocks are small. */
  private static final int ROWS_PER_BLOCK = 32;

  private static final int MAX_BLOCK_BYTES = 1 << 20;
  private static final int SPARE_BLOCKS = 256;

  private final Store store;
  private final Vault vault;
  private final Path file;

  Index(Store store, Vault vault) {
    this.store = store;
    this.vault = vault;
    file = store.path(HomeFile.INDEX);
  }

  void append(Row row) throws IOException {
    store.disk().append(file, block(List.of(row)));
  }

  void rewrite(List<Row> rows) throws IOException {
    try (StagedFile draft = store.stage(file)) {
      OutputStream out = draft.stream();
      for (int at = 0; at < rows.size(); at += ROWS_PER_BLOCK) {
        out.write(block(rows.subList(at, Math.min(rows.size(), at + ROWS_PER_BLOCK))));
      }
      draft.commitUnsynced();
    }
  }

  /** Passes on the rows, as far as the file is intact. A later row outdates an earlier one. */
  State read(Consumer<Row> each) {
    Map<String, Fingerprint> senders = new HashMap<>();
    long blocks = 0;
    long rows = 0;
    boolean old = false;
    try (InputStream in = new BufferedInputStream(Files.newInputStream(file), 1 << 16)) {
      for (byte[] block = next(in); block.length > 0; block = next(in), blocks++) {
        RecordReader fields = RecordReader.of(vault.open(block));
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
    } catch (NoSuchFileException e) {
      return State.TIDY;
    } catch (IOException e) {
      Cancellation.check();
      return State.DAMAGED;
    }
    return old || blocks > rows / ROWS_PER_BLOCK + SPARE_BLOCKS ? State.LOOSE : State.TIDY;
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

  private static byte[] next(InputStream in) throws IOException {
    byte[] prefix = in.readNBytes(Integer.BYTES);
    if (prefix.length == 0) {
      return prefix;
    }
    int length = prefix.length < Integer.BYTES ? 0 : ByteBuffer.wrap(prefix).getInt();
    byte[] block = in.readNBytes(Math.max(0, Math.min(length, MAX_BLOCK_BYTES)));
    if (length <= 0 || block.length != length) {
      throw new FormatException("the index is torn");
    }
    return block;
  }

  private byte[] block(List<Row> rows) {
    RecordWriter fields = new RecordWriter(RecordKind.SIZED_INDEX_BLOCK);
    for (Row row : rows) {
      row.entry.summary().write(fields.hex(row.entry.sender().hex()));
      fields
          .time(row.entry.received())
          .text(row.entry.preview())
          .number(Math.max(0, row.fileBytes));
    }
    byte[] sealed = vault.seal(fields.toBytes());
    return ByteBuffer.allocate(Integer.BYTES + sealed.length)
        .putInt(sealed.length)
        .put(sealed)
        .array();
  }
}
