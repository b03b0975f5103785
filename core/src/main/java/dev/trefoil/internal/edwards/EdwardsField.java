package dev.trefoil.internal.edwards;

import dev.trefoil.internal.constants.Curve25519;
import dev.trefoil.internal.field.EdwardsKernels;
import dev.trefoil.internal.field.Modulus;
import dev.trefoil.internal.field.PrimeField;
import dev.trefoil.internal.field.Words;

/** Curve25519's field and constants, and its little-endian encodings. */
final class EdwardsField {
  static final int BYTES = 32;
  static final int BITS = 255;

  static final EdwardsKernels KERNELS = EdwardsKernels.of(Curve25519.P);
  static final PrimeField FIELD = new PrimeField(new Modulus(Curve25519.P), KERNELS);
  static final long[] D = FIELD.constant(Curve25519.D);
  static final long[] TWICE_D = FIELD.constant(Curve25519.D.shiftLeft(1));

  private EdwardsField() {}

  /** Returns the low 255 bits of an encoding, which may be p or more. */
  static long[] words(byte[] encoded) {
    byte[] big = Words.reversed(encoded);
    big[0] &= 0x7f;
    return FIELD.words(big);
  }

  static byte[] bytes(long[] words) {
    return Words.reversed(FIELD.bytes(words));
  }
}
