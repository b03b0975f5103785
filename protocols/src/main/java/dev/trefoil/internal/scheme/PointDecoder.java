package dev.trefoil.internal.scheme;

import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.group.Group;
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

  /** Does the same, but returns null if there is no such point. */
  static @Nullable AffinePoint orNull(Group group, byte[] encoded) {
    try {
      return group.decode(encoded);
    } catch (IllegalArgumentException e) {
      return null;
    }
  }
}
