package dev.trefoil.internal.scheme;

import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.group.Group;
import dev.trefoil.internal.io.Bytes;
import java.io.ByteArrayOutputStream;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Koblitz's embedding of bytes in points, in variable time.
 *
 * <p>A block becomes the x coordinate 0x01 ‖ block ‖ j on the Weierstrass model, with the first
 * byte j that gives a point. The 0x01 keeps a block's leading zeros and its length. With 256 values
 * of j, a block fails with probability 2⁻²⁵⁶ when the cofactor is 1.
 */
public final class KoblitzEmbedding {
  private KoblitzEmbedding() {}

  /** Returns how many bytes a point holds: x has 9 more bits and must stay below p. */
  public static int capacity(Group group) {
    return Math.max(0, (group.curve().p().bitLength() - 10) / 8);
  }

  /** Returns one point for each block of the message, and none for an empty message. */
  public static List<AffinePoint> embedVartime(Group group, byte[] message) {
    int capacity = capacity(group);
    if (capacity == 0) {
      throw new IllegalArgumentException(
          "this curve's field is too small to hold a byte in a point; p needs at least 18 bits");
    }
    List<AffinePoint> points = new ArrayList<>();
    for (int at = 0; at < message.length; at += capacity) {
      int length = Math.min(capacity, message.length - at);
      byte[] x = new byte[group.curve().fieldBytes()];
      x[x.length - 2 - length] = 1;
      System.arraycopy(message, at, x, x.length - 1 - length, length);
      points.add(firstPoint(group, x));
    }
    return points;
  }

  private static AffinePoint firstPoint(Group group, byte[] x) {
    for (int j = 0; j < 256; j++) {
      x[x.length - 1] = (byte) j;
      AffinePoint point = PointDecoder.orNull(group, Bytes.concat(new byte[] {2}, x));
      if (point != null) {
        return point;
      }
    }
    throw new IllegalArgumentException(
        "no point holds a block of the message; choose a curve with a smaller cofactor");
  }

  /** Returns the message, or throws if a point is not of the form that embedding gives. */
  public static byte[] extractVartime(Group group, List<AffinePoint> points)
      throws GeneralSecurityException {
    int capacity = capacity(group);
    ByteArrayOutputStream message = new ByteArrayOutputStream();
    for (int i = 0; i < points.size(); i++) {
      byte[] x = points.get(i).isInfinity() ? new byte[0] : points.get(i).x();
      int marker = Arrays.mismatch(x, new byte[x.length]);
      int length = x.length - 2 - marker;
      int least = i == points.size() - 1 ? 1 : capacity;
      if (marker < 0 || x[marker] != 1 || length < least || length > capacity) {
        throw new GeneralSecurityException(
            "block " + (i + 1) + " holds no message: the key is wrong or the ciphertext changed");
      }
      message.write(x, marker + 1, length);
    }
    return message.toByteArray();
  }
}
