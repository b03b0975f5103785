package dev.trefoil.cli.frame;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Standard output, which remembers that its reader stopped early, as {@code head} does. */
final class WatchedOutput extends FilterOutputStream {
  private volatile boolean readerLeft;

  WatchedOutput(OutputStream out) {
    super(out);
  }

  boolean readerLeft() {
    return readerLeft;
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    try {
      out.write(bytes, offset, length);
    } catch (IOException e) {
      // Java gives only the system's words for EPIPE.
      readerLeft = "Broken pipe".equals(e.getMessage());
      throw e;
    }
  }
}
