package dev.trefoil.support;

import dev.trefoil.support.Progress.Unit;
import java.io.FilterInputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/**
 * Where long work says how far it is, as often as it likes and from any thread. The listener hears
 * about ten times a second, and when the total is reached. Each report is also a chance to cancel:
 * it throws {@link CancellationException} if its thread was interrupted.
 */
public final class Meter {
  /** Tells nobody. Work that reports here can still be cancelled. */
  public static final Meter NONE = new Meter(progress -> {});

  private static final long PERIOD_NANOS = 100_000_000;

  private final Consumer<Progress> listener;
  private final long start = System.nanoTime();
  private volatile long reported = start;

  /** Starts the clock. The listener is called on the threads that report. */
  public Meter(Consumer<Progress> listener) {
    this.listener = listener;
  }

  /** Says that a stage begins which cannot say how far it is. The listener always hears this. */
  public void begin(String stage) {
    Cancellation.check();
    listener.accept(Progress.endless(stage));
  }

  /** Says that so many steps of a stage are done. */
  public void report(String stage, long done, long total) {
    report(stage, "", Unit.STEPS, done, total);
  }

  private void report(String stage, String file, Unit unit, long done, long total) {
    Cancellation.check();
    long now = System.nanoTime();
    if (now - reported >= PERIOD_NANOS || done == total) {
      reported = now;
      listener.accept(new Progress(stage, file, unit, done, total, Duration.ofNanos(now - start)));
    }
  }

  /** Returns a stream that reports its bytes as they are read. It may outgrow the given size. */
  public InputStream watch(InputStream source, String stage, String file, long size) {
    return new FilterInputStream(source) {
      private long done;

      @Override
      public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
      }

      @Override
      public int read(byte[] bytes, int offset, int length) throws IOException {
        int count = source.read(bytes, offset, length);
        if (count > 0) {
          done += count;
          report(stage, file, Unit.BYTES, done, done <= size ? size : Progress.UNKNOWN);
        }
        return count;
      }
    };
  }

  /** Like {@link #watch(InputStream, String, String, long)}, for bytes as they are written. */
  public OutputStream watch(OutputStream sink, String stage, String file, long size) {
    return new FilterOutputStream(sink) {
      private long done;

      @Override
      public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
      }

      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        sink.write(bytes, offset, length);
        done += length;
        report(stage, file, Unit.BYTES, done, done <= size ? size : Progress.UNKNOWN);
      }
    };
  }
}
