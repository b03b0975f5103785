package dev.trefoil.internal.age;

import java.util.Arrays;
import javax.crypto.SecretKey;

/** A reusable buffer for one chunk, with a cipher of its own. One thread holds it at a time. */
final class Chunk {
  static final int PLAIN_BYTES = 1 << 16;
  static final int SEALED_BYTES = PLAIN_BYTES + ChaChaPoly.TAG_BYTES;

  /** A reader takes one byte more, to learn whether the chunk is the last. */
  static final int MAX_CAPACITY = SEALED_BYTES + 1;

  private static final int FIRST_CAPACITY = 1 << 10;

  /** Starts small, so that a short message costs little. */
  byte[] bytes = new byte[FIRST_CAPACITY];

  int length;
  long index;

  /** Whether the stream ends after this chunk. */
  boolean atEnd;

  /** Set by {@link #open}: whether the bytes are authentic plaintext. */
  boolean authentic;

  /** Set by {@link #open}: whether the sender marked this chunk as the last. */
  boolean markedLast;

  private final ChaChaPoly aead;

  Chunk(SecretKey key) {
    aead = new ChaChaPoly(key);
  }

  void reserve(int capacity) {
    if (capacity > bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.min(MAX_CAPACITY, Math.max(capacity, 8 * bytes.length)));
    }
  }

  void seal() {
    aead.seal(index, atEnd, bytes, length);
    length += ChaChaPoly.TAG_BYTES;
  }

  /**
   * A full chunk that fails is tried under the other mark too, which tells a file that was cut or
   * extended from one that was changed. Should a provider spoil the buffer, that try just fails.
   */
  void open() {
    markedLast = atEnd;
    authentic = aead.open(index, markedLast, bytes, length);
    if (!authentic && length == SEALED_BYTES) {
      markedLast = !atEnd;
      authentic = aead.open(index, markedLast, bytes, length);
    }
    length -= ChaChaPoly.TAG_BYTES;
  }
}
