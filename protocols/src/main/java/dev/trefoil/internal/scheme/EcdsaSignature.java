package dev.trefoil.internal.scheme;

import dev.trefoil.internal.encoding.Der;
import dev.trefoil.internal.encoding.DerException;
import dev.trefoil.internal.encoding.DerReader;
import dev.trefoil.internal.field.Reveals;
import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.group.ScalarField;
import dev.trefoil.internal.io.Bytes;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A signature with r and s between 1 and n − 1, and its two encodings. Everything is public. */
public record EcdsaSignature(Scalar r, Scalar s) {
  private static final int MAX_DER_OVERHEAD = 9;

  private static final String OUT_OF_RANGE =
      "r or s is 0 or not below the curve's order, so it is damaged or for another curve";

  /** Parses SEQUENCE { r, s }; returns null unless it is strict DER with both in range. */
  public static @Nullable EcdsaSignature fromDer(ScalarField scalars, byte[] der) {
    byte[][] integers = integers(der);
    int width = scalars.byteLength();
    return integers.length == 0
        ? null
        : inRange(scalars, fit(integers[0], width), fit(integers[1], width));
  }

  /**
   * Parses r ‖ s (IEEE P1363); returns null unless both have the order's width and are in range.
   */
  public static @Nullable EcdsaSignature fromFixedWidth(ScalarField scalars, byte[] bytes) {
    int width = scalars.byteLength();
    return bytes.length != 2 * width
        ? null
        : inRange(
            scalars, Arrays.copyOf(bytes, width), Arrays.copyOfRange(bytes, width, 2 * width));
  }

  /** Tells whether the bytes are the strict DER of two integers, whatever their values. */
  public static boolean isDer(byte[] der) {
    return integers(der).length != 0;
  }

  /**
   * Tells DER that was cut to the length of r ‖ s from a real r ‖ s, which almost never has its
   * shape.
   */
  public static boolean isCutDer(byte[] bytes) {
    for (int missing = 1; missing <= MAX_DER_OVERHEAD; missing++) {
      if (bytes.length > 2 * MAX_DER_OVERHEAD
          && bytes[0] == Der.SEQUENCE
          && isDer(Arrays.copyOf(bytes, bytes.length + missing))) {
        return true;
      }
    }
    return false;
  }

  @Reveals("The signature, which is published.")
  public byte[] toDer() {
    return Der.sequence(Der.unsignedInteger(r.toBytes()), Der.unsignedInteger(s.toBytes()));
  }

  public byte[] toFixedWidth() {
    return Bytes.concat(r.toBytes(), s.toBytes());
  }

  /** Returns whichever of (r, s) and (r, n − s), which verify alike, has the smaller s. */
  public EcdsaSignature withLowS() {
    return s.isHigh() ? new EcdsaSignature(r, s.negate()) : this;
  }

  /** Returns the two integers, or none if the encoding is wrong. */
  private static byte[][] integers(byte[] der) {
    try {
      DerReader members = DerReader.ofSequence(der);
      byte[][] integers = {members.integerBytes(), members.integerBytes()};
      members.end();
      return integers;
    } catch (DerException e) {
      return new byte[0][];
    }
  }

  /** Pads an integer to the width. One that is negative or too wide becomes 0, which is refused. */
  private static byte[] fit(byte[] integer, int width) {
    byte[] fitted = new byte[width];
    int start = integer[0] == 0 ? 1 : 0;
    int length = integer.length - start;
    if (integer[0] >= 0 && length <= width) {
      System.arraycopy(integer, start, fitted, width - length, length);
    }
    return fitted;
  }

  private static @Nullable EcdsaSignature inRange(ScalarField scalars, byte[] r, byte[] s) {
    return scalars.isInRange(r) && scalars.isInRange(s)
        ? new EcdsaSignature(scalars.fromBytes(r), scalars.fromBytes(s))
        : null;
  }

  /** Returns the fault of bytes that were to be SEQUENCE { r, s }. */
  public static String faultOfDer(ScalarField scalars, byte[] der) {
    if (!new DerReader(der).nextIs(Der.SEQUENCE)) {
      return der.length == 0 ? "it is empty" : "it does not start as DER does";
    }
    try {
      DerReader members = DerReader.ofSequence(der);
      byte[][] integers = {members.content(Der.INTEGER), members.content(Der.INTEGER)};
      members.end();
      return faultOfIntegers(scalars, integers);
    } catch (DerException e) {
      return e.getMessage() + "; copy it again from its source";
    }
  }

  private static String faultOfIntegers(ScalarField scalars, byte[][] integers) {
    int widest = 0;
    for (byte[] integer : integers) {
      if (integer.length > 1 && integer[0] == 0 && integer[1] >= 0) {
        return "r or s has a needless leading zero; its signer must write the shortest form";
      }
      if (integer.length > 0 && integer[0] < 0) {
        return "r or s is negative; its signer must put a zero byte before a top bit that is set";
      }
      widest = Math.max(widest, new BigInteger(1, integer).bitLength());
    }
    return widest > scalars.bits()
        ? ("r and s are too wide for this curve, with up to " + widest + " bits where it has ")
            + (scalars.bits() + "; use the signer's key, which is on a larger curve")
        : OUT_OF_RANGE;
  }

  /** Returns the fault of bytes that were to be r ‖ s. */
  public static String faultOfFixedWidth(ScalarField scalars, byte[] bytes) {
    int length = 2 * scalars.byteLength();
    return bytes.length == length
        ? OUT_OF_RANGE
        : "it has " + bytes.length + " bytes, where r and s side by side have " + length;
  }
}
