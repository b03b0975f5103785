package dev.trefoil.internal.group;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.formula.Projection;
import dev.trefoil.internal.field.Words;
import java.math.BigInteger;
import java.security.MessageDigest;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A point of a short Weierstrass model, in affine coordinates of fixed width. Immutable, and the
 * same on every engine. It may be secret, as the result of a key agreement is.
 */
public final class AffinePoint {
  /** The point at infinity. */
  public static final AffinePoint INFINITY = new AffinePoint(new byte[] {0});

  private static final byte UNCOMPRESSED = 4;

  private final byte[] encoded;

  private AffinePoint(byte[] encoded) {
    this.encoded = encoded;
  }

  /** For engines: wraps coordinates of equal length that are known to be on the curve. */
  public static AffinePoint trusted(byte[] x, byte[] y) {
    byte[] encoded = new byte[1 + x.length + y.length];
    encoded[0] = UNCOMPRESSED;
    System.arraycopy(x, 0, encoded, 1, x.length);
    System.arraycopy(y, 0, encoded, 1 + x.length, y.length);
    return new AffinePoint(encoded);
  }

  /** Maps a public point, in either form of curve, to the model. */
  public static AffinePoint ofVartime(Point point) {
    Point mapped = point.curve().toWeierstrass(point).in(Projection.AFFINE);
    int length = point.curve().fieldBytes();
    return mapped.isInfinity()
        ? INFINITY
        : trusted(bytes(mapped.x(), length), bytes(mapped.y(), length));
  }

  private static byte[] bytes(BigInteger value, int length) {
    return Words.toBytes(Words.ofVartime(value, 8 * length / Words.BITS + 1), length);
  }

  /** Returns a public or throwaway element as a point in the curve's own form. */
  public Point toPointVartime(EllipticCurve curve) {
    return isInfinity()
        ? curve.infinity()
        : curve.fromWeierstrass(
            curve.weierstrass().point(new BigInteger(1, x()), new BigInteger(1, y())));
  }

  /** Tells whether this is the point at infinity. */
  public boolean isInfinity() {
    return encoded.length == 1;
  }

  /** Returns x, big-endian and as wide as the field; empty at infinity. */
  public byte[] x() {
    return Arrays.copyOfRange(encoded, 1, 1 + encoded.length / 2);
  }

  /** Returns y, big-endian and as wide as the field; empty at infinity. */
  public byte[] y() {
    return Arrays.copyOfRange(encoded, 1 + encoded.length / 2, encoded.length);
  }

  /** Returns SEC 1's uncompressed encoding; a single zero byte at infinity. */
  public byte[] encode() {
    return encoded.clone();
  }

  /** Returns SEC 1's compressed encoding; a single zero byte at infinity. */
  public byte[] encodeCompressed() {
    byte[] compressed = Arrays.copyOf(encoded, 1 + encoded.length / 2);
    if (!isInfinity()) {
      compressed[0] = (byte) (2 | (encoded[encoded.length - 1] & 1));
    }
    return compressed;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof AffinePoint element && MessageDigest.isEqual(encoded, element.encoded);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(encoded);
  }

  @Override
  public String toString() {
    return "Element[hidden]";
  }
}
