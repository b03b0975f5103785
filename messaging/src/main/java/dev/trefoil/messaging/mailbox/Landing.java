package dev.trefoil.messaging.mailbox;

import dev.trefoil.internal.io.Disk;
import dev.trefoil.internal.io.StagedFile;
import dev.trefoil.messaging.home.HomeDisk;
import dev.trefoil.messaging.records.Manifest;
import dev.trefoil.messaging.records.Refusal;
import dev.trefoil.support.Cancellation;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.CountDownLatch;

/** One connection's sole right to a message's partial file. Closing it leaves the file. */
public final class Landing implements AutoCloseable {
  private final PartialFiles files;
  private final Manifest manifest;
  private final long bodyBytes;
  private final Runnable hangUp;
  private final Runnable leave;
  private final CountDownLatch closed = new CountDownLatch(1);
  private Closeable claim = () -> {};

  Landing(PartialFiles files, Manifest manifest, long bodyBytes, Runnable hangUp, Runnable leave) {
    this.files = files;
    this.manifest = manifest;
    this.bodyBytes = bodyBytes;
    this.hangUp = hangUp;
    this.leave = leave;
  }

  Landing holding(Closeable held) {
    claim = held;
    return this;
  }

  Manifest manifest() {
    return manifest;
  }

  long bodyBytes() {
    return bodyBytes;
  }

  /** Returns how many bytes earlier transfers left of this very parcel. */
  public long keptBytes() {
    return files
        .label()
        .filter(
            label ->
                label.bodyBytes() == bodyBytes
                    && Arrays.equals(label.manifest().encode(), manifest.encode()))
        .map(files::arrivedBytes)
        .orElse(0L);
  }

  public boolean isCancelled() {
    return Files.exists(files.cancellation());
  }

  /** Refuses a message that was cancelled. That holds once, so that its sender can try again. */
  public void requireWanted() throws IOException {
    if (isCancelled()) {
      discard();
      files.store().disk().delete(files.cancellation());
      throw new Refusal(
          Refusal.Reason.CANCELLED,
          "the recipient cancelled the transfer; ask before you try again");
    }
  }

  /**
   * Opens the file for the body's bytes from this one on, to become the target once it is whole.
   */
  StagedFile stage(long from, Path target) throws IOException {
    HomeDisk disk = files.store().disk();
    Disk.Sink sink = from == 0 ? files.begin(manifest, bodyBytes) : disk.reopen(files.body(), from);
    return StagedFile.lasting(disk, files.body(), target, sink, from);
  }

  /** Reads the body back. */
  InputStream body() throws IOException {
    return Files.newInputStream(files.body());
  }

  /** Drops what has arrived, if the disk allows. */
  public void discard() {
    try {
      files.discard();
    } catch (IOException leftToExpire) {
      Cancellation.check();
    }
  }

  void hangUp() {
    hangUp.run();
  }

  void awaitClosed() {
    try {
      closed.await();
    } catch (InterruptedException e) {
      throw Cancellation.after(e);
    }
  }

  @Override
  public void close() throws IOException {
    try {
      claim.close();
    } finally {
      leave.run();
      closed.countDown();
    }
  }
}
