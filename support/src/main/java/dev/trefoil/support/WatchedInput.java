package dev.trefoil.support;

import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.CancellationException;

/** Reports how much has been read, and stops when the thread is interrupted. It closes nothing. */
final class WatchedInput extends InputStream {
  private static final long PERIOD_NANOS = 100_000_000;

  private final InputStream in;
  private final long size;
  private final SealedFiles.Progress progress;
  private long done;
  private long reported = System.nanoTime() - PERIOD_NANOS;

  WatchedInput(InputStream in, long size, SealedFiles.Progress progress) {
    this.in = in;
    this.size = size;
    this.progress = progress;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    long now = System.nanoTime();
    if (now - reported >= PERIOD_NANOS) {
      reported = now;
      progress.update(done, done <= size ? size : -1);
    }
    stopIfCancelled();
    int count = in.read(into, offset, length);
    done += Math.max(count, 0);
    return count;
  }

  void reportEnd() {
    progress.update(done, done);
  }

  static void stopIfCancelled() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("cancelled");
    }
  }
}
