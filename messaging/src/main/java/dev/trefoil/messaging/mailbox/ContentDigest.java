package dev.trefoil.messaging.mailbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.hash.Hash;
import dev.trefoil.messaging.records.MessageType;
import dev.trefoil.support.Texts;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.security.MessageDigest;

/** What is learnt about a message's plaintext as it streams past. */
final class ContentDigest {

  static final int PREVIEW_CHARACTERS = 280;
  private static final int HEAD_BYTES = 4 * PREVIEW_CHARACTERS;

  private final MessageDigest digest = Hash.SHA256.newDigest();
  private final ByteArrayOutputStream head = new ByteArrayOutputStream();
  private long size;

  private ContentDigest() {}

  /** Writes some content out, and returns what it was. */
  static ContentDigest copy(Content content, OutputStream out) throws IOException {
    ContentDigest seen = new ContentDigest();
    content.writeTo(
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            write(new byte[] {(byte) b}, 0, 1);
          }

          @Override
          public void write(byte[] bytes, int offset, int length) throws IOException {
            seen.digest.update(bytes, offset, length);
            seen.head.write(bytes, offset, Math.min(length, HEAD_BYTES - seen.head.size()));
            seen.size += length;
            out.write(bytes, offset, length);
          }
        });
    return seen;
  }

  long size() {
    return size;
  }

  /** Returns the hash. Call it once. */
  byte[] sha256() {
    return digest.digest();
  }

  /** Returns the start of a text; nothing for a file. */
  String preview(MessageType type) {
    return type.isText() ? Texts.start(head.toString(UTF_8), PREVIEW_CHARACTERS) : "";
  }
}
