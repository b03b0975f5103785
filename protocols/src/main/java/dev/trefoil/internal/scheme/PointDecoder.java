package dev.trefoil.internal.scheme;

import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.group.Group;
import dev.trefoil.internal.io.Bytes;
import java.security.InvalidKeyException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Points from outside. */
public final class PointDecoder {
  private PointDecoder() {}

  /** Returns the finite point with this SEC 1 encoding, or throws with the reason. */
  public static AffinePoint decode(Group group, byte[] encoded) throws InvalidKeyException {
    try {
      return group.decode(encoded);
    } catch (IllegalArgumentException e) {
      throw new InvalidKeyException(Objects.toString(e.getMessage()), e);
    }
  }

  /** Returns the point with this x and this last bit of y, or null if there is none. */
  static @Nullable AffinePoint withX(Group group, byte[] x, int yBit) {
    try {
      return group.decode(Bytes.concat(new byte[] {(byte) (2 + yBit)}, x));
    } catch (IllegalArgumentException e) {
      return null;
    }
  }
}
