package dev.trefoil.lab.maimut;

import java.math.BigInteger;
import java.util.Arrays;

/** The paper's Algorithm 1 as it is written, with L = 2P and two full products. */
final class BarrettField extends LimbField {
  private final int[] k;

  BarrettField(BigInteger p) {
    super(p);
    k = Limbs.of(constant(p), size);
  }

  /** Returns k = ⌊2^2P / p⌋. */
  static BigInteger constant(BigInteger p) {
    return BigInteger.ONE.shiftLeft(2 * p.bitLength()).divide(p);
  }

  @Override
  int[] reduce(int[] d) {
    int[] c1 = Limbs.shift(d, bits - 1, size);
    int[] c3 = Limbs.shift(Limbs.multiply(c1, k), bits + 1, size);
    int[] c4 = Arrays.copyOf(d, size);
    Limbs.add(c4, -1, Limbs.multiply(c3, modulus), 0);
    return Limbs.trim(c4, modulus);
  }

  @Override
  int limbProducts() {
    return 2 * size * size;
  }
}
