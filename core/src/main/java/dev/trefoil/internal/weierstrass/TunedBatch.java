package dev.trefoil.internal.weierstrass;

import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.group.Scalar;

/**
 * A group's multiplications for many inputs at once, on the calling thread. The arrays of one call
 * have the same length and hold finite points. Memory grows with that length, so callers pass a few
 * hundred at a time. Thread-safe.
 */
public interface TunedBatch {
  /** Returns each kG, in constant time. */
  AffinePoint[] multiplyBase(Scalar[] k);

  /** Returns kP for each P, in constant time. */
  AffinePoint[] multiply(Scalar k, AffinePoint[] points);

  /** Returns each uG + vQ. Public values only. */
  AffinePoint[] sumsVartime(Scalar[] u, Scalar[] v, AffinePoint[] q);

  /**
   * Tells for each uG + vQ whether it is finite and its x is congruent to r. Public values only.
   */
  boolean[] sumsHaveXVartime(Scalar[] u, Scalar[] v, AffinePoint[] q, Scalar[] r);
}
