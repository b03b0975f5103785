package dev.trefoil.messaging.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.Arrays;
import java.util.HexFormat;

/** Builds a record: "TRF", the version, the kind, then fields, each after its 32-bit length. */
@SuppressWarnings("ByteBufferBackingArray") // The buffer is allocated here, whole.
public final class RecordWriter {
  /**
   * The version of every record but a {@link Checksummed} one, in every version of the protocol.
   */
  public static final int VERSION = 1;

  /** The length of "TRF", the version and the kind. */
  public static final int HEADER_BYTES = 5;

  /** Starts with room for a frame's length, so that sending copies nothing. */
  private ByteBuffer out = ByteBuffer.allocate(128).position(Integer.BYTES);

  /** Starts a record. */
  public RecordWriter(RecordKind kind) {
    out.put(new byte[] {'T', 'R', 'F', VERSION, (byte) kind.code()});
  }

  public RecordWriter bytes(byte[] value) {
    return bytes(value, value.length);
  }

  /** Adds the first {@code length} bytes of an array. */
  public RecordWriter bytes(byte[] value, int length) {
    int needed = out.position() + Integer.BYTES + length;
    if (needed > out.capacity()) {
      out = ByteBuffer.allocate(Math.max(needed, 2 * out.capacity())).put(out.flip());
    }
    out.putInt(length).put(value, 0, length);
    return this;
  }

  /** Adds the bytes that hexadecimal digits stand for. */
  public RecordWriter hex(String digits) {
    return bytes(HexFormat.of().parseHex(digits));
  }

  public RecordWriter text(String value) {
    return bytes(value.getBytes(UTF_8));
  }

  /** Adds a number that is not negative, in eight bytes. */
  public RecordWriter number(long value) {
    if (value < 0) {
      throw new IllegalArgumentException("a record holds no negative number");
    }
    return bytes(ByteBuffer.allocate(Long.BYTES).putLong(value).array());
  }

  public RecordWriter flag(boolean value) {
    return number(value ? 1 : 0);
  }

  /** Adds milliseconds since 1970; a clock that is set earlier counts as 0. */
  public RecordWriter time(Instant value) {
    return number(Math.max(0, value.toEpochMilli()));
  }

  /** Returns the record so far. */
  public byte[] toBytes() {
    return Arrays.copyOfRange(out.array(), Integer.BYTES, out.position());
  }

  /** Writes the record's 32-bit length and then the record, in one call. */
  public void writeFrame(OutputStream stream) throws IOException {
    out.putInt(0, out.position() - Integer.BYTES);
    stream.write(out.array(), 0, out.position());
  }
}
