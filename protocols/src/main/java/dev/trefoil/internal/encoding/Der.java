package dev.trefoil.internal.encoding;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Writes DER. Each method returns one whole element, so calls nest as the ASN.1 does. */
public final class Der {
  public static final int BOOLEAN = 0x01;
  public static final int INTEGER = 0x02;
  public static final int BIT_STRING = 0x03;
  public static final int OCTET_STRING = 0x04;
  public static final int NULL = 0x05;
  public static final int OID = 0x06;
  public static final int UTF8_STRING = 0x0c;
  public static final int UTC_TIME = 0x17;
  public static final int GENERALIZED_TIME = 0x18;
  public static final int SEQUENCE = 0x30;
  public static final int SET = 0x31;

  /** The tag of {@code [0] EXPLICIT}; add n for {@code [n]}. */
  public static final int EXPLICIT = 0xa0;

  private Der() {}

  /** Returns the element whose content is the parts, one after another. */
  public static byte[] element(int tag, byte[]... parts) {
    int length = 0;
    for (byte[] part : parts) {
      length = Math.addExact(length, part.length);
    }
    int lengthBytes = length < 0x80 ? 0 : 4 - Integer.numberOfLeadingZeros(length) / 8;
    byte[] out = new byte[2 + lengthBytes + length];
    out[0] = (byte) tag;
    out[1] = (byte) (lengthBytes == 0 ? length : 0x80 | lengthBytes);
    int at = 2;
    for (int i = lengthBytes - 1; i >= 0; i--) {
      out[at++] = (byte) (length >>> (8 * i));
    }
    for (byte[] part : parts) {
      System.arraycopy(part, 0, out, at, part.length);
      at += part.length;
    }
    return out;
  }

  public static byte[] sequence(byte[]... elements) {
    return element(SEQUENCE, elements);
  }

  /** Returns {@code [number] EXPLICIT}, for a number below 31. */
  public static byte[] explicit(int number, byte[] element) {
    return element(EXPLICIT + number, element);
  }

  public static byte[] integer(long value) {
    return integer(BigInteger.valueOf(value));
  }

  public static byte[] integer(BigInteger value) {
    return element(INTEGER, value.toByteArray());
  }

  /** Returns the INTEGER for a public, unsigned, big-endian number of at least one byte. */
  public static byte[] unsignedInteger(byte[] magnitude) {
    int start = 0;
    while (start < magnitude.length - 1 && magnitude[start] == 0) {
      start++;
    }
    byte[] digits = start == 0 ? magnitude : Arrays.copyOfRange(magnitude, start, magnitude.length);
    return digits[0] < 0 ? element(INTEGER, new byte[1], digits) : element(INTEGER, digits);
  }

  public static byte[] octetString(byte[] content) {
    return element(OCTET_STRING, content);
  }

  /** Returns a BIT STRING of whole bytes. */
  public static byte[] bitString(byte[] content) {
    return element(BIT_STRING, new byte[1], content);
  }

  public static byte[] utf8String(String text) {
    return element(UTF8_STRING, text.getBytes(StandardCharsets.UTF_8));
  }

  /** Returns an OBJECT IDENTIFIER from its dotted form. Arcs may have any size. */
  public static byte[] oid(String dotted) {
    String[] arcs = dotted.split("\\.", -1);
    ByteArrayOutputStream content = new ByteArrayOutputStream();
    for (int i = 1; i < arcs.length; i++) {
      BigInteger arc = new BigInteger(arcs[i]);
      if (i == 1) {
        arc = arc.add(BigInteger.valueOf(40 * Long.parseLong(arcs[0])));
      }
      for (int digit = Math.max(arc.bitLength() - 1, 0) / 7; digit >= 0; digit--) {
        content.write((arc.shiftRight(7 * digit).intValue() & 0x7f) | (digit > 0 ? 0x80 : 0));
      }
    }
    return element(OID, content.toByteArray());
  }
}
