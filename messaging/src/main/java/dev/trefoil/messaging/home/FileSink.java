package dev.trefoil.messaging.home;

import dev.trefoil.support.Daemons;
import dev.trefoil.support.Failures;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/**
 * Writes a file, and has the disk take a large one while more is still being computed, so that the
 * final sync has little left to wait for.
 */
final class FileSink implements Disk.Sink {
  private static final long EARLY_SYNC_BYTES = 64 << 20;

  private final FileChannel channel;
  private long unsynced;
  private @Nullable FutureTask<Boolean> earlySync;

  FileSink(FileChannel channel) {
    this.channel = channel;
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    ByteBuffer buffer = ByteBuffer.wrap(bytes, offset, length);
    while (buffer.hasRemaining()) {
      channel.write(buffer);
    }
    unsynced += length;
    if (unsynced >= EARLY_SYNC_BYTES && (earlySync == null || earlySync.isDone())) {
      awaitEarlySync();
      unsynced = 0;
      earlySync = new FutureTask<>(this::force);
      Daemons.create("trefoil-sync", earlySync).start();
    }
  }

  private boolean force() throws IOException {
    channel.force(true);
    return true;
  }

  @Override
  public void sync() throws IOException {
    awaitEarlySync();
    force();
  }

  /** The system reports a failed write to one sync only, so no sync's failure may be dropped. */
  private void awaitEarlySync() throws IOException {
    try {
      if (earlySync != null) {
        earlySync.get();
      }
    } catch (ExecutionException e) {
      throw new IOException(Failures.explain(e.getCause() == null ? e : e.getCause()), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("cancelled");
    }
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
