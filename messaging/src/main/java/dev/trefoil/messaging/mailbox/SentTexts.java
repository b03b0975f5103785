package dev.trefoil.messaging.mailbox;

import dev.trefoil.messaging.home.HomeFile;
import dev.trefoil.messaging.home.PeerFolders;
import dev.trefoil.messaging.home.Store;
import dev.trefoil.messaging.home.UnreadableFileException;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordReader;
import dev.trefoil.messaging.records.RecordWriter;
import dev.trefoil.messaging.records.Summary;
import dev.trefoil.messaging.records.Vault;
import dev.trefoil.support.Texts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * This home's own copies of the texts that it wrote, since a body opens only for its recipient. A
 * copy is made before its message is queued, and stays until the message is discarded or deleted.
 */
public final class SentTexts {
  /** Longer than it takes to queue a text. */
  private static final Duration GRACE = Duration.ofHours(1);

  private final Store store;
  private final Vault vault;
  private final PeerFolders folders;

  SentTexts(Store store, Vault vault) {
    this.store = store;
    this.vault = vault;
    folders = new PeerFolders(store, HomeFile.SENT);
  }

  /** Stores a text, durably. */
  public void keep(Fingerprint recipient, String id, String text) throws IOException {
    folders.write(
        recipient,
        id,
        vault.seal(new RecordWriter(RecordKind.SENT_TEXT).hex(id).text(text).toBytes()));
  }

  /** Release 0.1.0 made no copy, so of a text that it queued, the start is all there is to keep. */
  void keepStart(Queued queued) throws IOException {
    if (queued.summary().type().isText()
        && !Files.exists(folders.file(queued.recipient(), queued.id()))) {
      keep(queued.recipient(), queued.id(), queued.preview());
    }
  }

  /** Returns a message's text, if it was kept. One that release 0.1.0 queued may be cut short. */
  public Optional<String> get(Fingerprint recipient, String id) throws UnreadableFileException {
    Path file = folders.file(recipient, id);
    if (folders.isMissing(recipient, id)) {
      throw UnreadableFileException.missing(file, UnreadableFileException.RESTORE);
    }
    return Store.read(
        file,
        bytes -> {
          RecordReader in = RecordReader.of(RecordKind.SENT_TEXT, vault.open(bytes));
          if (!in.hex(Summary.ID_BYTES).equals(id)) {
            throw new FormatException("it holds another text than its path says");
          }
          String text = in.text();
          in.end();
          return text;
        });
  }

  /** Like {@link #get}, for as much as a list shows. */
  public Optional<String> start(Fingerprint recipient, String id) throws UnreadableFileException {
    return get(recipient, id).map(text -> Texts.start(text, ContentDigest.PREVIEW_CHARACTERS));
  }

  /** Returns the start of each text by its message's id, and the copies that are damaged. */
  public Survey<Map.Entry<String, String>> starts() throws IOException {
    dropOrphans();
    return Survey.of(
        folders,
        (peer, id) -> start(peer, id).map(text -> Map.entry(id, text)),
        start -> Instant.EPOCH);
  }

  /** Drops the texts that a crash left without a message. */
  public void dropOrphans() throws IOException {
    for (Fingerprint peer : folders.peers()) {
      for (String id : folders.ids(peer)) {
        if (folders.timeOf(peer, id).plus(GRACE).isBefore(Instant.now())
            && Files.isWritable(folders.folder(peer))) {
          removeIfOrphan(peer, id);
        }
      }
    }
  }

  /** Removes a text whose message is neither queued nor receipted. */
  void removeIfOrphan(Fingerprint peer, String id) throws IOException {
    // In this order, a message that gets its receipt just now is seen in one place or the other.
    if (Stream.of(HomeFile.OUTBOX, HomeFile.RECEIPTS)
        .map(place -> new PeerFolders(store, place))
        .noneMatch(place -> Files.exists(place.file(peer, id)) || place.isMissing(peer, id))) {
      remove(peer, id);
    }
  }

  void remove(Fingerprint recipient, String id) throws IOException {
    if (Files.exists(folders.file(recipient, id)) || folders.isMissing(recipient, id)) {
      folders.remove(recipient, id);
    }
  }
}
