package dev.trefoil.messaging.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.Arrays;
import java.util.HexFormat;

/** Reads what {@link RecordWriter} wrote. Any other bytes give a {@link FormatException}. */
public final class RecordReader {
  private final ByteBuffer in;
  private final RecordKind kind;

  private RecordReader(ByteBuffer in, RecordKind kind) {
    this.in = in;
    this.kind = kind;
  }

  /** Starts on a record of any kind. */
  public static RecordReader of(byte[] record) throws FormatException {
    if (record.length < RecordWriter.HEADER_BYTES
        || record[0] != 'T'
        || record[1] != 'R'
        || record[2] != 'F'
        || record[3] == 0) {
      throw new FormatException("it is not a Trefoil record");
    }
    if (record[3] != RecordWriter.VERSION) {
      throw new NewerFormatException(Byte.toUnsignedInt(record[3]), RecordWriter.VERSION);
    }
    return new RecordReader(
        ByteBuffer.wrap(record).position(RecordWriter.HEADER_BYTES),
        RecordKind.of(Byte.toUnsignedInt(record[4])));
  }

  /** Starts on a record that must be of the given kind. */
  public static RecordReader of(RecordKind expected, byte[] record) throws FormatException {
    return of(record).expect(expected);
  }

  public RecordKind kind() {
    return kind;
  }

  /** Returns this reader, if its record is of the given kind. */
  public RecordReader expect(RecordKind expected) throws FormatException {
    if (kind != expected) {
      throw new FormatException("expected a record of kind '" + expected + "', not '" + kind + "'");
    }
    return this;
  }

  public byte[] bytes() throws FormatException {
    int length = nextLength();
    byte[] value = new byte[length];
    in.get(value);
    return value;
  }

  /** Reads a field without copying it. */
  public ByteBuffer view() throws FormatException {
    int length = nextLength();
    ByteBuffer value = in.slice(in.position(), length);
    in.position(in.position() + length);
    return value;
  }

  /** Reads a field of a fixed length. */
  public byte[] bytes(int length) throws FormatException {
    byte[] value = bytes();
    if (value.length != length) {
      throw malformed("a field of the wrong length");
    }
    return value;
  }

  /** Reads a field of a fixed length, as lower-case hexadecimal digits. */
  public String hex(int length) throws FormatException {
    return HexFormat.of().formatHex(bytes(length));
  }

  /** Reads well-formed UTF-8. */
  public String text() throws FormatException {
    byte[] bytes = bytes();
    String text = new String(bytes, UTF_8);
    if (text.indexOf(0xfffd) >= 0 && !Arrays.equals(text.getBytes(UTF_8), bytes)) {
      throw malformed("text that is not UTF-8");
    }
    return text;
  }

  /** Reads a number that is not negative. */
  public long number() throws FormatException {
    long value = nextLength() == Long.BYTES ? in.getLong() : -1;
    if (value < 0) {
      throw malformed("a bad number");
    }
    return value;
  }

  public boolean flag() throws FormatException {
    long value = number();
    if (value > 1) {
      throw malformed("a bad flag");
    }
    return value == 1;
  }

  public Instant time() throws FormatException {
    return Instant.ofEpochMilli(number());
  }

  /** Reads the name of one of the constants, which each spell it in {@code toString}. */
  public <E extends Enum<E>> E choice(E[] constants) throws FormatException {
    String name = text();
    for (E constant : constants) {
      if (constant.toString().equals(name)) {
        return constant;
      }
    }
    throw malformed("a choice that this Trefoil does not know");
  }

  /** Returns whether a field is left. */
  public boolean hasMore() {
    return in.hasRemaining();
  }

  /** Returns every byte of the record before the next field. */
  public byte[] consumed() {
    byte[] before = new byte[in.position()];
    in.get(0, before);
    return before;
  }

  /** Requires that no field is left. */
  public void end() throws FormatException {
    if (hasMore()) {
      throw malformed("bytes after its last field");
    }
  }

  private int nextLength() throws FormatException {
    int length = in.remaining() < Integer.BYTES ? -1 : in.getInt();
    if (length < 0 || length > in.remaining()) {
      throw malformed("a field that is cut short");
    }
    return length;
  }

  private FormatException malformed(String what) {
    return new FormatException("the " + kind + " record has " + what);
  }
}
