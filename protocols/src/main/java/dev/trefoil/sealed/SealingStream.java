package dev.trefoil.sealed;

import dev.trefoil.internal.age.Armour;
import dev.trefoil.internal.age.PayloadWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Encrypts what is written to it. For one thread.
 *
 * <p>Only {@link #finish} completes the file. Were {@link #close} to do it, an exception inside a
 * try-with-resources block would turn half of the content into a valid file.
 */
public final class SealingStream extends OutputStream {
  private enum State {
    OPEN,
    FAILED,
    FINISHED,
    CLOSED
  }

  private final OutputStream sink;
  private final @Nullable Armour armour;
  private final PayloadWriter payload;
  private final byte[] one = new byte[1];
  private State state = State.OPEN;

  SealingStream(OutputStream sink, @Nullable Armour armour, PayloadWriter payload) {
    this.sink = sink;
    this.armour = armour;
    this.payload = payload;
  }

  @Override
  public void write(int value) throws IOException {
    one[0] = (byte) value;
    write(one, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    Objects.checkFromIndexSize(offset, length, bytes.length);
    begin();
    payload.write(bytes, offset, length);
    state = State.OPEN;
  }

  /** Passes on what it can. The format holds back up to 64 KiB until more content follows. */
  @Override
  public void flush() throws IOException {
    if (state != State.FINISHED) {
      begin();
      payload.drain();
      sink.flush();
      state = State.OPEN;
    }
  }

  /**
   * Writes the last chunk and flushes the sink, which stays open. After this the stream holds
   * nothing that needs closing, and a second call does nothing.
   *
   * @throws IOException also if an earlier write failed, since content may be missing
   */
  public void finish() throws IOException {
    if (state == State.FINISHED) {
      return;
    }
    begin();
    try {
      payload.finish();
      if (armour != null) {
        armour.finish();
      }
      sink.flush();
      state = State.FINISHED;
    } finally {
      payload.release();
    }
  }

  /**
   * Closes the sink, and writes nothing more to it.
   *
   * @throws IOException also if {@link #finish} was never called and nothing had failed, so that
   *     forgetting it does not pass in silence
   */
  @Override
  public void close() throws IOException {
    State before = state;
    state = State.CLOSED;
    if (before != State.CLOSED) {
      payload.release();
      sink.close();
    }
    if (before == State.OPEN) {
      throw new IOException("the sealed file is incomplete: it was closed before finish()");
    }
  }

  /** Every step counts as failed until it says otherwise, whatever it may throw. */
  private void begin() throws IOException {
    if (state != State.OPEN) {
      throw new IOException(
          state == State.FAILED
              ? "the sealed file cannot be completed, because an earlier write failed"
              : "the sealed file is already finished or closed");
    }
    state = State.FAILED;
  }
}
