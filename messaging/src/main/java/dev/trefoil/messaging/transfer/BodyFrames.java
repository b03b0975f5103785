package dev.trefoil.messaging.transfer;

import dev.trefoil.messaging.mailbox.BoundedInput;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordReader;
import dev.trefoil.messaging.records.Refusal;
import dev.trefoil.support.Failures;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The DATA frames of one body, as a stream. Once it has failed, it fails again in the same way. */
final class BodyFrames extends BoundedInput {
  private final Channel channel;
  private ByteBuffer frame = ByteBuffer.allocate(0);
  private @Nullable IOException failure;

  BodyFrames(Channel channel, long bodyBytes) {
    super(bodyBytes);
    this.channel = channel;
  }

  @Override
  protected int fill(byte[] bytes, int offset, int length) throws IOException {
    if (failure == null && !frame.hasRemaining()) {
      try {
        frame = next();
      } catch (FormatException e) {
        failure = new Refusal(Refusal.Reason.PROTOCOL, Failures.explain(e));
      } catch (IOException e) {
        failure = e;
      }
    }
    if (failure != null) {
      throw failure;
    }
    int count = Math.min(length, frame.remaining());
    frame.get(bytes, offset, count);
    return count;
  }

  /** Returns whether the connection or its peer failed, as opposed to whoever was reading. */
  boolean hasFailed() {
    return failure != null;
  }

  private ByteBuffer next() throws IOException {
    RecordReader data = channel.receive(RecordKind.DATA);
    ByteBuffer bytes = data.view();
    data.end();
    if (!bytes.hasRemaining() || bytes.remaining() > left()) {
      throw new FormatException("the data frames do not add up to the offered length");
    }
    return bytes;
  }
}
