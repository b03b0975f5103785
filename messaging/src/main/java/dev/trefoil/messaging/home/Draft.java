package dev.trefoil.messaging.home;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

/** A file that has no name in the home yet. Closing it before {@link #publish} discards it. */
public final class Draft implements AutoCloseable {
  private final Disk disk;
  private final Path path;
  private final Disk.Sink sink;
  private long size;

  /** Creates the file at a temporary path. */
  Draft(Disk disk, Path path) throws IOException {
    this.disk = disk;
    this.path = path;
    sink = disk.create(path);
  }

  public void write(byte[] bytes) throws IOException {
    append(bytes, 0, bytes.length);
  }

  private void append(byte[] bytes, int offset, int length) throws IOException {
    sink.write(bytes, offset, length);
    size += length;
  }

  /** Returns how many bytes were written. */
  public long size() {
    return size;
  }

  /** Returns a stream into the file. Closing the stream leaves the draft open. */
  public OutputStream stream() {
    return new OutputStream() {
      @Override
      public void write(int b) throws IOException {
        append(new byte[] {(byte) b}, 0, 1);
      }

      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        append(bytes, offset, length);
      }
    };
  }

  /** Gives the file its name. When this returns, both its bytes and its name are durable. */
  public void publish(Path target) throws IOException {
    sink.sync();
    publishUnsynced(target);
    disk.syncFolder(Store.folderOf(target));
  }

  /** Gives its name to a file that can be made again, so that a power cut may damage it. */
  public void publishUnsynced(Path target) throws IOException {
    sink.close();
    disk.rename(path, target);
  }

  @Override
  public void close() throws IOException {
    try {
      sink.close();
    } finally {
      disk.delete(path);
    }
  }
}
