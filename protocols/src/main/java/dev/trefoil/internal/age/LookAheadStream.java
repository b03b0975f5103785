package dev.trefoil.internal.age;

import java.io.IOException;
import java.io.InputStream;

/**
 * A stream with look-ahead. Large reads bypass its buffer. Unlike {@code BufferedInputStream} it
 * takes no lock and never calls {@code available}, which fails on a named pipe.
 */
public final class LookAheadStream {
  private final InputStream in;
  private final byte[] buffer;
  private int position;
  private int limit;
  private boolean ended;

  LookAheadStream(InputStream in, int bufferBytes) {
    this.in = in;
    buffer = new byte[bufferBytes];
  }

  /** Returns the next byte, or -1 at the end. */
  int read() throws IOException {
    return position < limit || holds(1) ? buffer[position++] & 0xff : -1;
  }

  /** Reads at least one byte, or returns -1 at the end. The length must be positive. */
  public int read(byte[] into, int offset, int length) throws IOException {
    if (position == limit) {
      int count = ended ? -1 : in.read(into, offset, length);
      ended = count < 0;
      return count;
    }
    int count = Math.min(length, limit - position);
    System.arraycopy(buffer, position, into, offset, count);
    position += count;
    return count;
  }

  /** Fills the array, or returns false if the stream ends first. */
  public boolean readFully(byte[] into) throws IOException {
    for (int at = 0; at < into.length; ) {
      int count = read(into, at, into.length - at);
      if (count < 0) {
        return false;
      }
      at += count;
    }
    return true;
  }

  /** Returns the byte that lies so far ahead, within the buffer's size, or -1 past the end. */
  int peek(int ahead) throws IOException {
    return holds(ahead + 1) ? buffer[position + ahead] & 0xff : -1;
  }

  /** Tells whether these Latin-1 characters come next. */
  boolean startsWith(String text) throws IOException {
    for (int i = 0; i < text.length(); i++) {
      if (peek(i) != text.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  /** Passes over these Latin-1 characters if they come next, and tells whether they did. */
  boolean skip(String text) throws IOException {
    boolean found = startsWith(text);
    position += found ? text.length() : 0;
    return found;
  }

  private boolean holds(int count) throws IOException {
    while (limit - position < count && !ended) {
      System.arraycopy(buffer, position, buffer, 0, limit - position);
      limit -= position;
      position = 0;
      int read = in.read(buffer, limit, buffer.length - limit);
      ended = read < 0;
      limit += Math.max(read, 0);
    }
    return limit - position >= count;
  }

  /** Returns the rest as a stream, which then owns this source. */
  InputStream rest() {
    return new InputStream() {
      @Override
      public int read() throws IOException {
        return LookAheadStream.this.read();
      }

      @Override
      public int read(byte[] into, int offset, int length) throws IOException {
        return length == 0 ? 0 : LookAheadStream.this.read(into, offset, length);
      }
    };
  }
}
