package dev.trefoil.lab.ravikumar;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;

/** An affine point over GF(2^m). */
public record BinaryPoint(BigInteger x, BigInteger y) {
  /** The point at infinity. No curve holds (0, 0), as b is never 0. */
  public static final BinaryPoint INFINITY = new BinaryPoint(ZERO, ZERO);

  /** Tells whether this is the point at infinity. */
  public boolean isInfinity() {
    return equals(INFINITY);
  }

  /** Returns "(x, y)" in hexadecimal, or "infinity". */
  @Override
  public String toString() {
    return isInfinity() ? "infinity" : "(" + x.toString(16) + ", " + y.toString(16) + ")";
  }
}
