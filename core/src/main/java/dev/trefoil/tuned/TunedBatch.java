package dev.trefoil.tuned;

import dev.trefoil.group.Element;
import dev.trefoil.group.Scalar;

/**
 * A group's multiplications for many inputs at once, on the calling thread. The arrays of one call
 * have the same length and hold finite points. Memory grows with that length, so callers pass a few
 * hundred at a time. Thread-safe.
 */
public interface TunedBatch {
  /** Returns each kG, in constant time. */
  Element[] multiplyBase(Scalar[] k);

  /** Returns each kP, in constant time. */
  Element[] multiply(Scalar[] k, Element[] points);

  /** Returns each uG + vQ, for public values. */
  Element[] sumOfProductsVartime(Scalar[] u, Scalar[] v, Element[] q);
}
