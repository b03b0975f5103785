package dev.trefoil.messaging.mailbox;

import dev.trefoil.hash.Hash;
import dev.trefoil.messaging.home.HomeFile;
import dev.trefoil.messaging.home.Store;
import dev.trefoil.messaging.records.Manifest;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordReader;
import dev.trefoil.messaging.records.RecordWriter;
import dev.trefoil.messaging.records.Summary;
import dev.trefoil.messaging.records.Vault;
import java.io.IOException;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Optional;

/** The memory of deleted messages, so that a replay cannot bring one back. It keeps no name. */
final class Tombstones {
  /** That a message with this digest was stored at this time. */
  record Tombstone(String digest, Instant received) {
    static Tombstone of(Summary summary, Instant received) {
      RecordWriter fields = new RecordWriter(RecordKind.TOMBSTONE);
      summary.write(fields);
      return new Tombstone(
          HexFormat.of().formatHex(Hash.SHA256.digest(fields.toBytes())), received);
    }

    boolean isOf(Summary summary) {
      return equals(of(summary, received));
    }
  }

  private final Store store;
  private final Vault vault;
  private final PeerFolders folders;

  Tombstones(Store store, Vault vault) {
    this.store = store;
    this.vault = vault;
    folders = new PeerFolders(store, HomeFile.TOMBSTONES);
  }

  void add(InboxEntry entry) throws IOException {
    Tombstone tombstone = Tombstone.of(entry.summary(), entry.received());
    RecordWriter record =
        new RecordWriter(RecordKind.TOMBSTONE).hex(tombstone.digest).time(tombstone.received);
    store.write(folders.file(entry.sender(), entry.id()), vault.seal(record.toBytes()));
  }

  Optional<Tombstone> find(Manifest manifest) throws IOException {
    return Store.read(
        folders.file(manifest.sender(), manifest.summary().id()),
        bytes -> {
          RecordReader in = RecordReader.of(RecordKind.TOMBSTONE, vault.open(bytes));
          Tombstone tombstone = new Tombstone(in.hex(32), in.time());
          in.end();
          return tombstone;
        });
  }
}
