package dev.trefoil.internal.encoding;

import java.math.BigInteger;
import java.util.Arrays;

/**
 * Reads DER elements in order, strictly: indefinite or padded lengths and padded integers are
 * refused. It descends only where the caller does, so deep nesting costs nothing, and it never
 * allocates more than its input holds.
 */
public final class DerReader {
  /** Far above the 20 bytes of the longest identifier in use, a UUID under 2.25. */
  private static final int MAX_OID_BYTES = 128;

  private final byte[] bytes;
  private final int end;
  private int at;

  /** Reads from the array, which is not copied. */
  public DerReader(byte[] bytes) {
    this(bytes, 0, bytes.length);
  }

  private DerReader(byte[] bytes, int start, int end) {
    this.bytes = bytes;
    this.at = start;
    this.end = end;
  }

  /** Returns a reader of the members of the one SEQUENCE that must fill the array. */
  public static DerReader ofSequence(byte[] bytes) throws DerException {
    DerReader outer = new DerReader(bytes);
    DerReader members = outer.sequence();
    outer.end();
    return members;
  }

  public boolean hasMore() {
    return at < end;
  }

  /** Tells whether there is another element and it has this tag. */
  public boolean nextIs(int tag) {
    return at < end && (bytes[at] & 0xff) == tag;
  }

  /** Requires that nothing is left. */
  public void end() throws DerException {
    if (at != end) {
      throw new DerException("unexpected bytes follow the last element");
    }
  }

  /** Returns a reader of the members of the next element, which must have this tag. */
  public DerReader enter(int tag) throws DerException {
    int start = advance(tag);
    return new DerReader(bytes, start, at);
  }

  public DerReader sequence() throws DerException {
    return enter(Der.SEQUENCE);
  }

  /** Returns the content of the next element, which must have this tag. */
  public byte[] content(int tag) throws DerException {
    int start = advance(tag);
    return Arrays.copyOfRange(bytes, start, at);
  }

  /** Returns the whole next element, whatever its tag. */
  public byte[] element() throws DerException {
    int start = at;
    advance();
    return Arrays.copyOfRange(bytes, start, at);
  }

  public byte[] octetString() throws DerException {
    return content(Der.OCTET_STRING);
  }

  /** Returns a BIT STRING that must consist of whole bytes. */
  public byte[] bitString() throws DerException {
    return bitString(Der.BIT_STRING);
  }

  /** Does the same under an implicit tag. */
  byte[] bitString(int tag) throws DerException {
    int start = advance(tag);
    if (start == at || bytes[start] != 0) {
      throw new DerException("a bit string does not consist of whole bytes");
    }
    return Arrays.copyOfRange(bytes, start + 1, at);
  }

  /** Returns an INTEGER in its shortest two's-complement form, at least one byte long. */
  public byte[] integerBytes() throws DerException {
    byte[] value = content(Der.INTEGER);
    if (value.length == 0 || (value.length > 1 && value[0] == value[1] >> 7)) {
      throw new DerException("an integer is empty or padded");
    }
    return value;
  }

  public BigInteger integer() throws DerException {
    return new BigInteger(integerBytes());
  }

  /** Returns an INTEGER that must lie between 0 and {@link Integer#MAX_VALUE}. */
  public int smallInteger() throws DerException {
    BigInteger value = integer();
    if (value.signum() < 0 || value.bitLength() > 31) {
      throw new DerException("a count or version is out of range");
    }
    return value.intValue();
  }

  /** Returns an OBJECT IDENTIFIER in dotted form. */
  public String oid() throws DerException {
    byte[] content = content(Der.OID);
    if (content.length == 0 || content.length > MAX_OID_BYTES || content[content.length - 1] < 0) {
      throw new DerException("an object identifier is empty, too long or cut short");
    }
    StringBuilder dotted = new StringBuilder();
    BigInteger arc = BigInteger.ZERO;
    for (byte digit : content) {
      if (digit == (byte) 0x80 && arc.signum() == 0) {
        throw new DerException("an object identifier is padded");
      }
      arc = arc.shiftLeft(7).or(BigInteger.valueOf(digit & 0x7f));
      if (digit >= 0) {
        if (dotted.length() == 0) {
          int root = arc.min(BigInteger.valueOf(80)).intValue() / 40;
          dotted.append(root);
          arc = arc.subtract(BigInteger.valueOf(40L * root));
        }
        dotted.append('.').append(arc);
        arc = BigInteger.ZERO;
      }
    }
    return dotted.toString();
  }

  private int advance(int tag) throws DerException {
    if (at < end && !nextIs(tag)) {
      throw new DerException("an element has an unexpected type");
    }
    return advance();
  }

  /** Moves past the next element and returns where its content starts. */
  private int advance() throws DerException {
    if (end - at < 2) {
      throw cutShort();
    }
    if ((bytes[at] & 0x1f) == 0x1f) {
      throw new DerException("an element has a tag of several bytes");
    }
    int start = at + 2;
    long length = bytes[at + 1] & 0xff;
    if (length >= 0x80) {
      int count = (int) length & 0x7f;
      if (count == 0 || count > 4) {
        throw new DerException("a length is indefinite or too large");
      }
      if (count > end - start) {
        throw cutShort();
      }
      length = 0;
      for (int i = 0; i < count; i++) {
        length = length << 8 | (bytes[start++] & 0xff);
      }
      if (length < 0x80 || length >> (8 * count - 8) == 0) {
        throw new DerException("a length is padded");
      }
    }
    if (length > end - start) {
      throw cutShort();
    }
    at = start + (int) length;
    return start;
  }

  private static DerException cutShort() {
    return new DerException("the data ends too early");
  }
}
