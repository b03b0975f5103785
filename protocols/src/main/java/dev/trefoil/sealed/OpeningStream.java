package dev.trefoil.sealed;

import dev.trefoil.internal.age.MalformedException;
import dev.trefoil.internal.age.PayloadReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The content of a sealed file. After any failure it keeps failing, and so never seems to end. */
final class OpeningStream extends InputStream {
  private final InputStream source;
  private final PayloadReader payload;
  private ByteBuffer chunk = ByteBuffer.allocate(0);
  private @Nullable MalformedException damage;
  private boolean usable = true;

  OpeningStream(InputStream source, PayloadReader payload) {
    this.source = source;
    this.payload = payload;
  }

  @Override
  public int read() throws IOException {
    return hasMore() ? chunk.get() & 0xff : -1;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    Objects.checkFromIndexSize(offset, length, into.length);
    if (length > 0 && !hasMore()) {
      return -1;
    }
    int count = Math.min(length, chunk.remaining());
    chunk.get(into, offset, count);
    return count;
  }

  @Override
  @SuppressWarnings("ByteBufferBackingArray") // The payload wraps whole arrays.
  public long transferTo(OutputStream out) throws IOException {
    long total = 0;
    while (hasMore()) {
      out.write(chunk.array(), chunk.position(), chunk.remaining());
      total += chunk.remaining();
      chunk.position(chunk.limit());
    }
    return total;
  }

  @Override
  public int available() {
    return chunk.remaining();
  }

  @Override
  public void close() throws IOException {
    usable = false;
    chunk = ByteBuffer.allocate(0);
    payload.release();
    source.close();
  }

  private boolean hasMore() throws IOException {
    while (!chunk.hasRemaining()) {
      ByteBuffer next = nextChunk();
      if (next == null) {
        return false;
      }
      chunk = next;
    }
    return true;
  }

  private @Nullable ByteBuffer nextChunk() throws IOException {
    if (!usable) {
      throw damage != null
          ? new DamagedFileException(damage)
          : new IOException("the sealed file is closed, or an earlier read failed");
    }
    usable = false;
    ByteBuffer next = null;
    try {
      next = payload.next();
      usable = true;
      return next;
    } catch (MalformedException e) {
      damage = e;
      throw new DamagedFileException(e);
    } finally {
      if (next == null) {
        payload.release();
      }
    }
  }
}
