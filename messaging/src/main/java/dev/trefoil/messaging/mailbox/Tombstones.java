package dev.trefoil.messaging.mailbox;

import dev.trefoil.hash.Hash;
import dev.trefoil.messaging.disk.Store;
import dev.trefoil.messaging.identity.Vault;
import dev.trefoil.messaging.message.Manifest;
import dev.trefoil.messaging.message.Summary;
import dev.trefoil.messaging.wire.Kind;
import dev.trefoil.messaging.wire.RecordReader;
import dev.trefoil.messaging.wire.RecordWriter;
import java.io.IOException;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Optional;

/** The memory of deleted messages, so that a replay cannot bring one back. It keeps no name. */
final class Tombstones {
  /** That a message with this digest was stored at this time. */
  record Trace(String digest, Instant received) {
    static Trace of(Summary summary, Instant received) {
      RecordWriter fields = new RecordWriter(Kind.TOMBSTONE);
      summary.write(fields);
      return new Trace(HexFormat.of().formatHex(Hash.SHA256.digest(fields.toBytes())), received);
    }

    boolean isOf(Summary summary) {
      return equals(of(summary, received));
    }
  }

  private final Store store;
  private final Vault vault;
  private final Shelf shelf;

  Tombstones(Store store, Vault vault) {
    this.store = store;
    this.vault = vault;
    shelf = new Shelf(store, "deleted");
  }

  void add(InboxEntry entry) throws IOException {
    Trace trace = Trace.of(entry.summary(), entry.received());
    RecordWriter record = new RecordWriter(Kind.TOMBSTONE).hex(trace.digest).time(trace.received);
    store.write(shelf.file(entry.sender(), entry.id()), vault.seal(record.toBytes()));
  }

  Optional<Trace> find(Manifest manifest) throws IOException {
    return Store.read(
        shelf.file(manifest.sender(), manifest.summary().id()),
        bytes -> {
          RecordReader in = RecordReader.of(Kind.TOMBSTONE, vault.open(bytes));
          return new Trace(in.hex(32), in.time());
        });
  }
}
