package dev.trefoil.messaging.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.HexFormat;

/** Builds a record: "TRF", the version, the kind, then fields, each after its 32-bit length. */
public final class RecordWriter {
  /** The version of every record, and so of the protocol and of every stored file. */
  public static final int VERSION = 1;

  /** The length of "TRF", the version and the kind. */
  public static final int HEADER_BYTES = 5;

  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  /** Starts a record. */
  public RecordWriter(Kind kind) {
    out.writeBytes(new byte[] {'T', 'R', 'F', VERSION, (byte) kind.code()});
  }

  public RecordWriter bytes(byte[] value) {
    return bytes(value, value.length);
  }

  /** Adds the first {@code length} bytes of an array. */
  public RecordWriter bytes(byte[] value, int length) {
    out.writeBytes(ByteBuffer.allocate(Integer.BYTES).putInt(length).array());
    out.write(value, 0, length);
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
    return out.toByteArray();
  }
}
