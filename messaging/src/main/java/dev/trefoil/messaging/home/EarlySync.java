package dev.trefoil.messaging.home;

import dev.trefoil.internal.io.Disk;
import dev.trefoil.support.Daemons;
import dev.trefoil.support.Failures;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/**
 * Writes a file, and has the disk take a large one while more is still being computed, so that the
 * final sync has little left to wait for.
 */
final class EarlySync implements Disk.Sink {
  private static final long EARLY_SYNC_BYTES = 64 << 20;

  private final Disk.Sink file;
  private long unsynced;
  private @Nullable FutureTask<Boolean> earlySync;

  EarlySync(Disk.Sink file) {
    this.file = file;
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    file.write(bytes, offset, length);
    unsynced += length;
    if (unsynced >= EARLY_SYNC_BYTES && (earlySync == null || earlySync.isDone())) {
      awaitEarlySync();
      unsynced = 0;
      earlySync = new FutureTask<>(this::force);
      Daemons.create("trefoil-sync", earlySync).start();
    }
  }

  private boolean force() throws IOException {
    file.sync();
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
    file.close();
  }
}
