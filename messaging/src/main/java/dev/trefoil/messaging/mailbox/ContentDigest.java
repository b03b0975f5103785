package dev.trefoil.messaging.mailbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.hash.Hash;
import dev.trefoil.messaging.records.MessageType;
import dev.trefoil.support.Texts;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.MessageDigest;

/** What is learnt about a message's plaintext as it streams past. */
final class ContentDigest {
  private static final int BUFFER_BYTES = 1 << 16;
  private static final int PREVIEW_CHARACTERS = 280;
  private static final int HEAD_BYTES = 4 * PREVIEW_CHARACTERS;

  private final MessageDigest digest = Hash.SHA256.newDigest();
  private final ByteArrayOutputStream head = new ByteArrayOutputStream();
  private long size;

  private ContentDigest() {}

  /** Copies a stream to its end. */
  static ContentDigest copy(InputStream in, OutputStream out) throws IOException {
    ContentDigest content = new ContentDigest();
    byte[] buffer = new byte[BUFFER_BYTES];
    for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
      content.digest.update(buffer, 0, count);
      content.head.write(buffer, 0, Math.min(count, HEAD_BYTES - content.head.size()));
      content.size += count;
      out.write(buffer, 0, count);
    }
    return content;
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
