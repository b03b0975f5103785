package dev.trefoil.messaging.mailbox;

import dev.trefoil.internal.io.Disk;
import dev.trefoil.messaging.home.Store;
import dev.trefoil.messaging.home.UnreadableFileException;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.Manifest;
import dev.trefoil.messaging.records.MessageClock;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordReader;
import dev.trefoil.messaging.records.RecordWriter;
import dev.trefoil.messaging.records.Vault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What is on the disk of one message that has not wholly arrived. None of it is synced or
 * registered, since losing it costs only time.
 *
 * @param body the start of the body, as it travels
 */
record PartialFiles(Store store, Vault vault, Fingerprint sender, String id, Path body) {
  /** How long the files are kept after the last byte came. */
  static final Duration LIFETIME = Duration.ofDays(7);

  /** Which sealed parcel the body is the start of. */
  record Label(Manifest manifest, long bodyBytes, Instant began) {}

  private Path labelFile() {
    return body.resolveSibling(id + ".label");
  }

  /** Returns the empty file that stands for a cancellation until the sender has heard of it. */
  Path cancellation() {
    return body.resolveSibling(id + ".cancelled");
  }

  /** Returns the label, unless it is missing or damaged, which makes the body useless. */
  Optional<Label> label() {
    try {
      return Store.read(labelFile(), this::parse);
    } catch (UnreadableFileException e) {
      return Optional.empty();
    }
  }

  private Label parse(byte[] sealed) throws FormatException {
    RecordReader in = RecordReader.of(RecordKind.PARTIAL_LABEL, vault.open(sealed));
    Label label = new Label(Manifest.stored(in.bytes()), in.number(), in.time());
    in.end();
    if (!label.manifest.sender().equals(sender) || !label.manifest.summary().id().equals(id)) {
      throw new FormatException("it holds another message than its path says");
    }
    return label;
  }

  /** Returns how much of the labelled body is here. A parcel's own label may already follow it. */
  long arrivedBytes(Label label) {
    return Math.min(body.toFile().length(), label.bodyBytes);
  }

  Optional<PartialMessage> describe() {
    return label()
        .filter(label -> Files.exists(body))
        .map(
            label ->
                new PartialMessage(
                    sender,
                    label.manifest.summary(),
                    arrivedBytes(label),
                    label.bodyBytes,
                    label.began,
                    expires()));
  }

  Instant expires() {
    long latest =
        Stream.of(body, labelFile(), cancellation())
            .mapToLong(file -> file.toFile().lastModified())
            .max()
            .orElseThrow();
    return Instant.ofEpochMilli(latest).plus(LIFETIME);
  }

  /** Starts the body anew. */
  Disk.Sink begin(Manifest manifest, long bodyBytes) throws IOException {
    discard();
    store.disk().createFolder(Store.folderOf(body), true);
    RecordWriter label =
        new RecordWriter(RecordKind.PARTIAL_LABEL)
            .bytes(manifest.encode())
            .number(bodyBytes)
            .time(MessageClock.next());
    store.disk().append(labelFile(), vault.seal(label.toBytes()));
    return store.disk().create(body, true);
  }

  /** Deletes the body and its label. A cancellation stays. */
  void discard() throws IOException {
    store.disk().delete(body);
    store.disk().delete(labelFile());
  }
}
