package dev.trefoil.messaging.records;

import dev.trefoil.hash.Hash;
import dev.trefoil.internal.io.Bytes;
import java.util.Arrays;

/**
 * The wrapper that lets a stored record notice damage: version 2, the record, and SHA-256 of all
 * before it. Every later version must end with the same checksum. So a changed version byte shows
 * as damage, and neither a cut nor one flipped bit makes a wrapper into a bare record of version 1.
 */
public final class Checksummed {
  /** Turns a record's bytes into a value. */
  public interface Parser<T> {
    T parse(byte[] record) throws FormatException;
  }

  private static final int VERSION = 2;
  private static final int VERSION_AT = 3;
  private static final int HASH_BYTES = 32;
  private static final byte[] BARE = {'T', 'R', 'F', RecordWriter.VERSION};

  private Checksummed() {}

  /** Returns a record in its wrapper. */
  public static byte[] wrap(byte[] record) {
    byte[] start = new RecordWriter(RecordKind.CHECKSUMMED).bytes(record).toBytes();
    start[VERSION_AT] = VERSION;
    return Bytes.concat(start, lastField(start));
  }

  /** Returns whether stored bytes begin as a record of version 1, with no wrapper. */
  public static boolean isBare(byte[] stored) {
    return Arrays.equals(Arrays.copyOf(stored, BARE.length), BARE);
  }

  /**
   * Parses a stored record, wrapped or bare.
   *
   * @throws NewerFormatException only if the bytes are as a later release wrote them
   */
  public static <T> T parse(byte[] stored, Parser<T> parser) throws FormatException {
    if (!isBare(stored)) {
      return parser.parse(unwrap(stored));
    }
    try {
      return parser.parse(stored);
    } catch (NewerFormatException withoutAChecksum) {
      throw new FormatException("a version number in it was changed");
    }
  }

  private static byte[] unwrap(byte[] stored) throws FormatException {
    int end = stored.length - Integer.BYTES - HASH_BYTES;
    if (end < RecordWriter.HEADER_BYTES) {
      throw new FormatException(stored.length == 0 ? "it is empty" : "it is cut short or changed");
    }
    byte[] start = Arrays.copyOf(stored, end);
    if (!Arrays.equals(lastField(start), Arrays.copyOfRange(stored, end, stored.length))) {
      throw new FormatException("it is cut short or changed");
    }
    if (start[VERSION_AT] != VERSION) {
      throw new NewerFormatException(Byte.toUnsignedInt(start[VERSION_AT]), VERSION);
    }
    start[VERSION_AT] = RecordWriter.VERSION;
    RecordReader in = RecordReader.of(RecordKind.CHECKSUMMED, start);
    byte[] record = in.bytes();
    in.end();
    return record;
  }

  private static byte[] lastField(byte[] start) {
    return Bytes.concat(new byte[] {0, 0, 0, HASH_BYTES}, Hash.SHA256.digest(start));
  }
}
