package dev.trefoil.internal.edwards;

import static dev.trefoil.internal.edwards.EdwardsField.FIELD;

import dev.trefoil.internal.constants.Curve25519;
import dev.trefoil.internal.field.EdwardsKernels;
import dev.trefoil.internal.field.Power;
import dev.trefoil.internal.field.Reveals;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * An Edwards point on scalar limbs that one computation doubles and adds to. It starts as the
 * neutral one.
 */
final class EdwardsPoint {
  final EdwardsKernels kernels = EdwardsField.KERNELS.fresh();
  final long[] x = FIELD.element();
  final long[] y = FIELD.one().clone();
  final long[] z = FIELD.one().clone();
  final long[] t = FIELD.element();

  /** Loads only when a key is decoded, since that takes a moment in a cold JVM. */
  private static final class Roots {
    static final Power POWER = new Power(Curve25519.P.shiftRight(3));
    static final long[] OF_MINUS_ONE =
        FIELD.constant(BigInteger.TWO.modPow(Curve25519.P.shiftRight(2), Curve25519.P));
  }

  /** Reads a point as RFC 8032 does. Returns null unless it is on the curve, and canonical. */
  static @Nullable EdwardsPoint decodeVartime(byte[] encoded) {
    long[] number = EdwardsField.words(encoded);
    if (FIELD.modulus().contains(number) == 0) {
      return null;
    }
    EdwardsPoint point = new EdwardsPoint();
    EdwardsKernels kernels = point.kernels;
    long[] y = FIELD.element(kernels, number);
    long[] u = kernels.times(y, y);
    long[] v = kernels.times(u, EdwardsField.D);
    kernels.subtract(u, u, FIELD.one());
    kernels.add(v, v, FIELD.one());
    // With x² = u/v, this x is a root, or a root times √−1, if there is one.
    long[] x = kernels.times(u, Roots.POWER.of(kernels, kernels.times(u, v)));
    for (int attempt = 0;
        FIELD.areEqual(kernels, kernels.times(v, kernels.times(x, x)), u) == 0;
        attempt++) {
      if (attempt > 0) {
        return null;
      }
      kernels.multiply(x, x, Roots.OF_MINUS_ONE);
    }
    long odd = encoded[EdwardsField.BYTES - 1] >> 7;
    if ((odd & FIELD.isZero(kernels, x)) != 0) {
      return null;
    }
    kernels.negateIf(x, odd ^ -(FIELD.number(kernels, x)[0] & 1));
    point.set(x, y, FIELD.one(), kernels.times(x, y));
    return point;
  }

  void set(long[]... coordinates) {
    long[][] own = {x, y, z, t};
    for (int i = 0; i < own.length; i++) {
      System.arraycopy(coordinates[i], 0, own[i], 0, x.length);
    }
  }

  EdwardsPoint copy() {
    EdwardsPoint copy = new EdwardsPoint();
    copy.set(x, y, z, t);
    return copy;
  }

  void twice(int times) {
    for (int i = 1; i < times; i++) {
      kernels.twiceWithoutT(x, y, z);
    }
    kernels.twice(x, y, z, t);
  }

  /** Returns X, Y, Z and D, for adding this point to others. */
  long[][] addend() {
    return new long[][] {x.clone(), y.clone(), z.clone(), kernels.times(t, EdwardsField.TWICE_D)};
  }

  void add(long[][] addend) {
    kernels.addProjective(x, y, z, t, addend[0], addend[1], addend[2], addend[3]);
  }

  /** Returns so many of P, 3P, 5P and so on, as addends. */
  long[][][] oddMultiples(int count) {
    EdwardsPoint multiple = copy();
    multiple.twice(1);
    long[][] step = multiple.addend();
    multiple.set(x, y, z, t);
    long[][][] addends = new long[count][][];
    for (int i = 0; i < count; i++) {
      if (i > 0) {
        multiple.add(step);
      }
      addends[i] = multiple.addend();
    }
    return addends;
  }

  /** Returns the encoding of u = (Z + Y)/(Z − Y), and spoils this point. */
  byte[] toMontgomery() {
    kernels.add(x, z, y);
    kernels.subtract(z, z, y);
    return MontgomeryLadder.quotient(kernels, x, z);
  }

  long[] wordsOfZ() {
    return FIELD.number(kernels, z);
  }

  /** Every point leaves the engine here, checked against a fault in the code or the machine. */
  byte[] encode(long[] inverseOfZ) {
    long[] scale = FIELD.element(kernels, inverseOfZ);
    long[] affineX = kernels.times(x, scale);
    long[] affineY = kernels.times(y, scale);
    long[] xx = kernels.times(affineX, affineX);
    long[] left = kernels.times(affineY, affineY);
    long[] right = kernels.times(kernels.times(xx, left), EdwardsField.D);
    kernels.subtract(left, left, xx);
    kernels.add(right, right, FIELD.one());
    requireOnCurve(FIELD.areEqual(kernels, left, right));
    byte[] encoded = EdwardsField.bytes(FIELD.number(kernels, affineY));
    encoded[EdwardsField.BYTES - 1] |= (byte) (FIELD.number(kernels, affineX)[0] << 7);
    return encoded;
  }

  @Reveals("That a result is off its curve, which it never is.")
  private static void requireOnCurve(long mask) {
    if (mask == 0) {
      throw new IllegalStateException("A computed point is not on its curve, and was withheld.");
    }
  }
}
