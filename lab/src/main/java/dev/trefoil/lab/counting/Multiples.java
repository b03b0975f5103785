package dev.trefoil.lab.counting;

import java.math.BigInteger;

/** The multiples of one point P. */
interface Multiples {
  /** The key of the point at infinity. Every other key is the low 63 bits of x. */
  long INFINITY = -1;

  static Multiples of(Equation curve, BigInteger x, BigInteger y) {
    return curve.p().bitLength() <= WordMultiples.MAX_BITS
        ? new WordMultiples(curve, x, y)
        : new BigMultiples(curve, x, y);
  }

  /** Tells whether kP is the point at infinity. */
  boolean vanishes(BigInteger k);

  /** Returns the keys of (start + i·step)P for i from 0 to count − 1. */
  long[] keys(BigInteger start, BigInteger step, int count, Runnable heartbeat);
}
