package dev.trefoil.messaging.mailbox;

import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.Manifest;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordReader;
import dev.trefoil.messaging.records.RecordWriter;
import dev.trefoil.messaging.records.Vault;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;

/**
 * A message in a file: the body as it travels, then a label sealed with the home's own key, then
 * the label's length. The label comes last because it is known only once the body has passed.
 *
 * @param time when the message was stored here
 * @param preview the start of a text message
 */
record Parcel(Path file, long bodyBytes, Manifest manifest, Instant time, String preview) {
  private static final int MAX_LABEL_BYTES = 8192;

  /** Writes the label, after the body. */
  static void label(OutputStream out, Vault vault, Manifest manifest, Instant time, String preview)
      throws IOException {
    RecordWriter fields = new RecordWriter(RecordKind.PARCEL_LABEL).bytes(manifest.encode());
    byte[] label = vault.seal(fields.time(time).text(preview).toBytes());
    out.write(
        ByteBuffer.allocate(label.length + Integer.BYTES).put(label).putInt(label.length).array());
  }

  /** Reads the label, with no public-key operation. */
  static Parcel read(Path file, Vault vault) throws IOException {
    try (FileChannel channel = FileChannel.open(file)) {
      long end = channel.size() - Integer.BYTES;
      int length = end < 0 ? -1 : ByteBuffer.wrap(readAt(channel, end, Integer.BYTES)).getInt();
      if (length < 0 || length > Math.min(MAX_LABEL_BYTES, end)) {
        throw new FormatException("its label is missing");
      }
      RecordReader in =
          RecordReader.of(
              RecordKind.PARCEL_LABEL, vault.open(readAt(channel, end - length, length)));
      Parcel parcel =
          new Parcel(file, end - length, Manifest.stored(in.bytes()), in.time(), in.text());
      in.end();
      if (!file.endsWith(parcel.manifest.summary().id())) {
        throw new FormatException("it holds another message than its name says");
      }
      return parcel;
    }
  }

  private static byte[] readAt(FileChannel channel, long position, int length) throws IOException {
    return Channels.newInputStream(channel.position(position)).readNBytes(length);
  }

  /** Opens the sealed body. */
  BoundedInput body() throws IOException {
    return BoundedInput.of(Files.newInputStream(file), bodyBytes);
  }
}
