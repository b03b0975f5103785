package dev.trefoil.messaging.mailbox;

import dev.trefoil.hash.Hash;
import dev.trefoil.messaging.home.HomeFile;
import dev.trefoil.messaging.home.PeerFolders;
import dev.trefoil.messaging.home.Store;
import dev.trefoil.messaging.home.UnreadableFileException;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordReader;
import dev.trefoil.messaging.records.RecordWriter;
import dev.trefoil.messaging.records.Summary;
import dev.trefoil.messaging.records.Vault;
import java.io.IOException;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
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

  private final Vault vault;
  private final PeerFolders folders;

  Tombstones(Store store, Vault vault) {

    this.vault = vault;
    folders = new PeerFolders(store, HomeFile.TOMBSTONES);
  }

  void add(InboxEntry entry) throws IOException {
    Tombstone tombstone = Tombstone.of(entry.summary(), entry.received());
    RecordWriter record =
        new RecordWriter(RecordKind.TOMBSTONE).hex(tombstone.digest).time(tombstone.received);
    folders.write(entry.sender(), entry.id(), vault.seal(record.toBytes()));
  }

  /** Returns a message's tombstone if it has one, and throws if that is damaged or missing. */
  Optional<Tombstone> find(Fingerprint sender, String id) throws UnreadableFileException {
    if (folders.isMissing(sender, id)) {
      throw UnreadableFileException.missing(
          folders.file(sender, id), UnreadableFileException.RESTORE);
    }
    return read(sender, id);
  }

  List<Damage> damaged() throws IOException {
    return Survey.of(folders, this::read, Tombstone::received).damaged();
  }

  private Optional<Tombstone> read(Fingerprint sender, String id) throws UnreadableFileException {
    return Store.read(
        folders.file(sender, id),
        bytes -> {
          RecordReader in = RecordReader.of(RecordKind.TOMBSTONE, vault.open(bytes));
          Tombstone tombstone = new Tombstone(in.hex(32), in.time());
          in.end();
          return tombstone;
        });
  }
}
