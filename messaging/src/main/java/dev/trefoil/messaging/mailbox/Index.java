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
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A sealed cache of the inbox's labels, so that a list needs one file. The parcels are the truth:
 * the index is never synced or locked, and whatever a crash or a race drops is read from them
 * again.
 */
final class Index {
  /**
   * What the file held.
   *
   * @param tidy false if rewriting it would make the next reading faster
   */
  record Contents(Map<String, InboxEntry> entries, boolean tidy) {}

  /** The JDK's AES-GCM reaches full speed only after many calls, so blocks are small. */
  private static final int ENTRIES_PER_BLOCK = 32;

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

  void append(InboxEntry entry) throws IOException {
    store.disk().append(file, block(List.of(entry)));
  }

  void rewrite(List<InboxEntry> entries) throws IOException {
    try (StagedFile draft = store.stage(file)) {
      OutputStream out = draft.stream();
      for (int at = 0; at < entries.size(); at += ENTRIES_PER_BLOCK) {
        out.write(block(entries.subList(at, Math.min(entries.size(), at + ENTRIES_PER_BLOCK))));
      }
      draft.commitUnsynced();
    }
  }

  /** Reads as far as the file is intact. */
  Contents read() throws IOException {
    Map<String, InboxEntry> entries = new HashMap<>();
    Map<String, Fingerprint> senders = new HashMap<>();
    long blocks = 0;
    try (InputStream in = new BufferedInputStream(Files.newInputStream(file), 1 << 16)) {
      for (byte[] block = next(in); block.length > 0; block = next(in), blocks++) {
        RecordReader fields = RecordReader.of(RecordKind.INDEX_BLOCK, vault.open(block));
        while (fields.hasMore()) {
          Fingerprint sender =
              senders.computeIfAbsent(fields.hex(Fingerprint.BYTES), Fingerprint::new);
          InboxEntry entry =
              new InboxEntry(sender, Summary.read(fields), fields.time(), fields.text());
          entries.put(entry.key(), entry);
        }
      }
    } catch (NoSuchFileException e) {
      return new Contents(entries, true);
    } catch (FormatException e) {
      return new Contents(entries, false);
    }
    return new Contents(entries, blocks <= entries.size() / ENTRIES_PER_BLOCK + SPARE_BLOCKS);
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

  private byte[] block(List<InboxEntry> entries) {
    RecordWriter fields = new RecordWriter(RecordKind.INDEX_BLOCK);
    for (InboxEntry entry : entries) {
      entry.summary().write(fields.hex(entry.sender().hex()));
      fields.time(entry.received()).text(entry.preview());
    }
    byte[] sealed = vault.seal(fields.toBytes());
    return ByteBuffer.allocate(Integer.BYTES + sealed.length)
        .putInt(sealed.length)
        .put(sealed)
        .array();
  }
}
