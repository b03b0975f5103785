package dev.trefoil.messaging.mailbox;

import dev.trefoil.hash.Hash;
import dev.trefoil.messaging.disk.Place;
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
  record Tombstone(String digest, Instant received) {
    static Tombstone of(Summary summary, Instant received) {
      RecordWriter fields = new RecordWriter(Kind.TOMBSTONE);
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
    folders = new PeerFolders(store, Place.TOMBSTONES);
  }

  void add(InboxEntry entry) throws IOException {
    Tombstone tombstone = Tombstone.of(entry.summary(), entry.received());
    RecordWriter record =
        new RecordWriter(Kind.TOMBSTONE).hex(tombstone.digest).time(tombstone.received);
    store.write(folders.file(entry.sender(), entry.id()), vault.seal(record.toBytes()));
  }

  Optional<Tombstone> find(Manifest manifest) throws IOException {
    return Store.read(
        folders.file(manifest.sender(), manifest.summary().id()),
        bytes -> {
          RecordReader in = RecordReader.of(Kind.TOMBSTONE, vault.open(bytes));
          Tombstone tombstone = new Tombstone(in.hex(32), in.time());
          in.end();
          return tombstone;
        });
  }
}
