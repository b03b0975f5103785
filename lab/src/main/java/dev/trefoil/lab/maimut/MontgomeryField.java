package dev.trefoil.lab.maimut;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.Arrays;

/** Montgomery's reduction, limb by limb. An element x is held as xR, for R = 2^(28·size). */
final class MontgomeryField extends LimbField {
  private final int negativeInverse;

  MontgomeryField(BigInteger p) {
    super(p);
    negativeInverse = p.negate().modInverse(ONE.shiftLeft(Limbs.BITS)).intValue();
  }

  @Override
  public int[] of(BigInteger value) {
    return super.of(value.shiftLeft(Limbs.BITS * size).mod(p));
  }

  @Override
  public BigInteger toBigInteger(int[] element) {
    return Limbs.value(reduce(Arrays.copyOf(element, 2 * size)));
  }

  @Override
  int[] reduce(int[] product) {
    int[] quotient = new int[size];
    long sum = 0;
    for (int i = 0; i < size; i++) {
      sum += product[i] + Limbs.column(modulus, quotient, i, i);
      quotient[i] = ((int) sum * negativeInverse) & Limbs.MASK;
      sum = (sum + (long) quotient[i] * modulus[0]) >> Limbs.BITS;
    }
    int[] high = new int[size];
    for (int i = 0; i < size; i++) {
      sum += product[size + i] + Limbs.column(modulus, quotient, size + i, size);
      high[i] = (int) sum & Limbs.MASK;
      sum >>= Limbs.BITS;
    }
    return Limbs.trim(high, modulus);
  }

  @Override
  int limbProducts() {
    return size * (size + 1);
  }
}
