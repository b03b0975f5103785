package dev.trefoil.internal.group;

import dev.trefoil.internal.field.Modulus;
import dev.trefoil.internal.field.Reveals;
import dev.trefoil.internal.field.Words;
import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.Arrays;

/** The whole numbers modulo a group's order n. Time depends only on lengths. */
public final class ScalarField {
  private final Modulus modulus;
  private final long[] half;
  private final int bits;

  /** Prepares arithmetic modulo the odd prime n. */
  public ScalarField(BigInteger n) {
    modulus = new Modulus(n);
    half = modulus.of(n.shiftRight(1));
    bits = n.bitLength();
  }

  /** Returns the number of bits in n. */
  public int bits() {
    return bits;
  }

  /** Returns the length of an encoded scalar. */
  public int byteLength() {
    return (bits + 7) / 8;
  }

  /** Returns a big-endian number of any length, modulo n. */
  public Scalar fromBytes(byte[] bytes) {
    return new Scalar(this, modulus.reduce(bytes));
  }

  /**
   * Reads a number that may be secret, and is called so in a refusal.
   *
   * @throws IllegalArgumentException unless it is as wide as n, and below it
   */
  public Scalar decode(byte[] bytes, String noun) {
    if (bytes.length != byteLength()) {
      throw new IllegalArgumentException(
          "a " + noun + " on this curve has " + byteLength() + " bytes, not " + bytes.length);
    }
    if (!isReduced(bytes)) {
      throw new IllegalArgumentException("the " + noun + " is not below the curve's order");
    }
    return fromBytes(bytes);
  }

  /** Returns a public number modulo n. */
  public Scalar ofVartime(BigInteger value) {
    return new Scalar(this, modulus.of(value));
  }

  /** Tells whether a big-endian number of any length is from 1 to n − 1. */
  public boolean isInRange(byte[] bytes) {
    return isSet(rangeMask(bytes, -1));
  }

  /** Tells whether a big-endian number of any length is below n. */
  public boolean isReduced(byte[] bytes) {
    return isSet(rangeMask(bytes, 0));
  }

  @Reveals("That a candidate is refused, which says nothing about the one that is kept.")
  private static boolean isSet(long mask) {
    return mask != 0;
  }

  private long rangeMask(byte[] bytes, long refuseZero) {
    int size = modulus.limbs();
    long[] all = Words.fromBytes(bytes, 0, bytes.length, size + 8 * bytes.length / Words.BITS + 1);
    long[] low = Arrays.copyOf(all, size);
    long fits = Words.isZero(Arrays.copyOfRange(all, size, all.length));
    return fits & modulus.contains(low) & ~(refuseZero & Words.isZero(low));
  }

  /** Returns a uniform scalar from 1 to n − 1. Rejected candidates say nothing about it. */
  public Scalar random(SecureRandom random) {
    byte[] bytes = new byte[byteLength()];
    do {
      random.nextBytes(bytes);
      bytes[0] = (byte) (bytes[0] & (0xFF >>> (8 * bytes.length - bits)));
    } while (!isInRange(bytes));
    Scalar scalar = fromBytes(bytes);
    Arrays.fill(bytes, (byte) 0);
    return scalar;
  }

  /** Returns the inverse of each scalar, sharing one inversion. None may be 0. */
  public Scalar[] invertAll(Scalar[] scalars) {
    long[][] values = new long[scalars.length][];
    for (int i = 0; i < values.length; i++) {
      values[i] = scalars[i].words();
    }
    values = modulus.invertAll(values);
    Scalar[] inverses = new Scalar[values.length];
    for (int i = 0; i < values.length; i++) {
      inverses[i] = new Scalar(this, values[i]);
    }
    return inverses;
  }

  /** Tells whether a point is finite and its x is congruent to r. */
  public boolean isXOf(Scalar r, AffinePoint point) {
    return !point.isInfinity() && fromBytes(point.x()).subtract(r).isZero();
  }

  Modulus modulus() {
    return modulus;
  }

  boolean isHigh(long[] words) {
    return Words.isLess(half, words) != 0;
  }
}
