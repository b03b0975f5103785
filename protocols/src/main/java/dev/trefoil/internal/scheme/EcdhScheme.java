package dev.trefoil.internal.scheme;

import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.group.Group;
import dev.trefoil.internal.group.Scalar;

/** The Diffie–Hellman primitive (SEC 1, section 3.3.1). */
public final class EcdhScheme {
  private EcdhScheme() {}

  /**
   * Returns the x of dQ at the field's width. The product is finite, because a point has the prime
   * order n and a secret lies between 1 and n − 1.
   */
  public static byte[] agree(Group group, Scalar secret, AffinePoint peer) {
    return group.multiply(secret, peer).x();
  }
}
