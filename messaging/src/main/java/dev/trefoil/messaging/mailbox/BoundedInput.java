package dev.trefoil.messaging.mailbox;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;

/** A stream of a known length, taken from a source that goes on after it. */
public abstract class BoundedInput extends InputStream {
  private long left;

  protected BoundedInput(long length) {
    left = length;
  }

  /** Returns the first bytes of a stream. Closing the result closes the stream. */
  static BoundedInput of(InputStream in, long total) {
    return new BoundedInput(total) {
      @Override
      protected int fill(byte[] bytes, int offset, int length) throws IOException {
        return in.read(bytes, offset, length);
      }

      @Override
      public void close() throws IOException {
        in.close();
      }
    };
  }

  /** Reads from 1 to {@code length} bytes of the source, or returns -1 at its end. */
  protected abstract int fill(byte[] bytes, int offset, int length) throws IOException;

  /** Returns how many bytes are still to come. */
  public final long left() {
    return left;
  }

  @Override
  public final int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }

  @Override
  public final int read(byte[] bytes, int offset, int length) throws IOException {
    if (length == 0) {
      return 0;
    }
    if (left == 0) {
      return -1;
    }
    int count = fill(bytes, offset, (int) Math.min(length, left));
    if (count < 0) {
      throw new EOFException("the message ends early");
    }
    left -= count;
    return count;
  }
}
