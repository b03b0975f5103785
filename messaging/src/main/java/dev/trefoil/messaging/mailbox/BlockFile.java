package dev.trefoil.messaging.mailbox;

import dev.trefoil.internal.io.StagedFile;
import dev.trefoil.messaging.home.HomeFile;
import dev.trefoil.messaging.home.Store;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.RecordReader;
import dev.trefoil.messaging.records.RecordWriter;
import dev.trefoil.messaging.records.Vault;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/**
 * A file of sealed records, each after its 4-byte length. Appending to it is neither synced nor
 * locked.
 */
final class BlockFile {
  /** Takes the fields of one block. */
  interface BlockReader {
    void read(RecordReader block) throws FormatException;
  }

  /** The JDK's AES-GCM reaches full speed only after many calls, so blocks are small. */
  static final int ROWS_PER_BLOCK = 32;

  private static final int MAX_BLOCK_BYTES = 1 << 20;

  private final Store store;
  private final Vault vault;
  private final Path file;

  BlockFile(Store store, Vault vault, HomeFile place) {
    this.store = store;
    this.vault = vault;
    file = store.path(place);
  }

  /** Adds rows to the end, in one write. */
  <T> void append(List<T> rows, Function<List<T>, RecordWriter> block) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    write(rows, block, bytes);
    store.disk().append(file, bytes.toByteArray());
  }

  /** Replaces the file. Unless that is durable, a power cut may damage it. */
  <T> void rewrite(List<T> rows, Function<List<T>, RecordWriter> block, boolean durably)
      throws IOException {
    try (StagedFile draft = store.stage(file)) {
      write(rows, block, draft.stream());
      if (durably) {
        draft.commit();
      } else {
        draft.commitUnsynced();
      }
    }
  }

  private <T> void write(List<T> rows, Function<List<T>, RecordWriter> block, OutputStream out)
      throws IOException {
    for (int at = 0; at < rows.size(); at += ROWS_PER_BLOCK) {
      byte[] sealed =
          vault.seal(
              block.apply(rows.subList(at, Math.min(rows.size(), at + ROWS_PER_BLOCK))).toBytes());
      out.write(
          ByteBuffer.allocate(Integer.BYTES + sealed.length)
              .putInt(sealed.length)
              .put(sealed)
              .array());
    }
  }

  /**
   * Passes on each sound block, as far as their lengths are intact. Returns false if any was lost.
   */
  boolean read(BlockReader each) throws IOException {
    boolean whole = true;
    try (InputStream in = new BufferedInputStream(Files.newInputStream(file), 1 << 16)) {
      for (byte[] block = next(in); block.length > 0; block = next(in)) {
        try {
          each.read(RecordReader.of(vault.open(block)));
        } catch (FormatException damaged) {
          whole = false;
        }
      }
      return whole;
    } catch (NoSuchFileException empty) {
      return true;
    } catch (FormatException torn) {
      return false;
    }
  }

  private static byte[] next(InputStream in) throws IOException {
    byte[] prefix = in.readNBytes(Integer.BYTES);
    if (prefix.length == 0) {
      return prefix;
    }
    int length = prefix.length < Integer.BYTES ? 0 : ByteBuffer.wrap(prefix).getInt();
    byte[] block = in.readNBytes(Math.max(0, Math.min(length, MAX_BLOCK_BYTES)));
    if (length <= 0 || block.length != length) {
      throw new FormatException("it is torn");
    }
    return block;
  }

  /** Returns the file's length, which shows whether another process has written to it. */
  long length() {
    return file.toFile().length();
  }
}
