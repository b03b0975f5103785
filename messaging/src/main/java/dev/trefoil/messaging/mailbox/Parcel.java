package dev.trefoil.messaging.mailbox;

import dev.trefoil.messaging.home.HomeFile;
import dev.trefoil.messaging.home.PeerFolders;
import dev.trefoil.messaging.home.UnreadableFileException;
import dev.trefoil.messaging.records.Checksummed;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.Manifest;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordReader;
import dev.trefoil.messaging.records.RecordWriter;
import dev.trefoil.messaging.records.Vault;
import dev.trefoil.support.Cancellation;
import dev.trefoil.support.Failures;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;

/**
 * A message in a file: the body as it travels, then a label sealed with the home's own key, then
 * the label's length. The label comes last because it is known only once the body has passed.
 *
 * @param time when the message was stored here
 * @param preview the start of a text message
 */
record Parcel(
    Path file, long fileBytes, long bodyBytes, Manifest manifest, Instant time, String preview) {
  static final int MAX_LABEL_BYTES = 8192;

  /** Writes the label, after the body. */
  static void label(OutputStream out, Vault vault, Manifest manifest, Instant time, String preview)
      throws IOException {
    RecordWriter fields = new RecordWriter(RecordKind.PARCEL_LABEL).bytes(manifest.encode());
    byte[] label = vault.seal(fields.time(time).text(preview).toBytes());
    out.write(
        ByteBuffer.allocate(label.length + Integer.BYTES).put(label).putInt(label.length).array());
  }

  /**
   * Reads the label, with no public-key operation. Returns nothing if there is no such file.
   *
   * @param otherSide whose folder it lies in
   */
  static Optional<Parcel> find(PeerFolders folders, Fingerprint otherSide, String id, Vault vault)
      throws UnreadableFileException {
    Path file = folders.file(otherSide, id);
    try {
      Parcel parcel = read(file, vault);
      Manifest manifest = parcel.manifest;
      boolean arrived = folders.place() == HomeFile.INBOX;
      if (!manifest.summary().id().equals(id)
          || !otherSide.equals(arrived ? manifest.sender() : manifest.recipient())) {
        throw new FormatException("it holds another message than its path says");
      }
      return Optional.of(parcel);
    } catch (NoSuchFileException e) {
      return Optional.empty();
    } catch (IOException e) {
      Cancellation.check();
      throw new UnreadableFileException(file, e);
    }
  }

  private static Parcel read(Path file, Vault vault) throws IOException {
    try (FileChannel channel = FileChannel.open(file)) {
      long end = channel.size() - Integer.BYTES;
      int length = end < 0 ? -1 : ByteBuffer.wrap(readAt(channel, end, Integer.BYTES)).getInt();
      if (length < 0 || length > Math.min(MAX_LABEL_BYTES, end)) {
        throw new FormatException("it is cut short or changed");
      }
      RecordReader in =
          RecordReader.of(
              RecordKind.PARCEL_LABEL,
              Checksummed.parse(readAt(channel, end - length, length), vault::open));
      Parcel parcel =
          new Parcel(
              file,
              end + Integer.BYTES,
              end - length,
              Manifest.stored(in.bytes()),
              in.time(),
              in.text());
      in.end();

      return parcel;
    }
  }

  private static byte[] readAt(FileChannel channel, long position, int length) throws IOException {
    return Channels.newInputStream(channel.position(position)).readNBytes(length);
  }

  /** Returns the message as the inbox lists it. */
  InboxEntry entry() {
    return new InboxEntry(manifest.sender(), manifest.summary(), time, preview);
  }

  /** Opens the sealed body. A part that the disk cannot read counts as damage. */
  BoundedInput body() throws IOException {
    InputStream in = Files.newInputStream(file);
    return new BoundedInput(bodyBytes) {
      @Override
      protected int fill(byte[] bytes, int offset, int length) throws IOException {
        try {
          return in.read(bytes, offset, length);
        } catch (IOException e) {
          Cancellation.check();
          throw new FormatException(Failures.explain(e));
        }
      }

      @Override
      public void close() throws IOException {
        in.close();
      }
    };
  }
}
