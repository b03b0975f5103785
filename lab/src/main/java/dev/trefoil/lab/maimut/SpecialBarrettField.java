package dev.trefoil.lab.maimut;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.Arrays;

/**
 * Algorithm 1 with p = 2^(P−1) + δ and k = 2^(P+1) − κ, so that it multiplies by δ and κ alone. It
 * is right for any p. For the paper's moduli, δ and κ have about half of P's bits.
 */
final class SpecialBarrettField extends LimbField {
  private final int[] delta;
  private final int[] kappa;

  SpecialBarrettField(BigInteger p) {
    super(p);
    delta = shortest(p.clearBit(bits - 1));
    kappa = shortest(ONE.shiftLeft(bits + 1).subtract(BarrettField.constant(p)));
  }

  private static int[] shortest(BigInteger value) {
    return Limbs.of(value, Limbs.count(value.bitLength()));
  }

  @Override
  int[] reduce(int[] d) {
    // c3 = c1·k >> (P + 1) = c1 − ⌈c1·κ / 2^(P+1)⌉
    int[] c3 = Limbs.shift(d, bits - 1, size);
    int[] excess = Limbs.multiply(c3, kappa);
    int roundUp = Limbs.lowestOne(excess) <= bits ? 1 : 0;
    Limbs.add(c3, -1, Limbs.shift(excess, bits + 1, size), -roundUp);
    // c4 = d − c3·δ − c3·2^(P−1)
    int[] c4 = Arrays.copyOf(d, size);
    Limbs.add(c4, -1, Limbs.multiply(c3, delta), 0);
    Limbs.add(c4, -1, Limbs.shift(c3, 1 - bits, size), 0);
    return Limbs.trim(c4, modulus);
  }

  @Override
  int limbProducts() {
    return size * (delta.length + kappa.length);
  }
}
