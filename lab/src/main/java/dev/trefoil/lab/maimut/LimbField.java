package dev.trefoil.lab.maimut;

import dev.trefoil.lab.arithmetic.Field;
import java.math.BigInteger;

/** A prime field on {@link Limbs}. Its subclasses differ in nothing but how they reduce. */
abstract class LimbField implements Field<int[]> {
  final BigInteger p;

  /** The paper's P. */
  final int bits;

  /** The limbs of an element, with room for 4p. */
  final int size;

  final int[] modulus;

  LimbField(BigInteger p) {
    this.p = p;
    bits = p.bitLength();
    size = Limbs.count(bits + 2);
    modulus = Limbs.of(p, size);
  }

  /** Returns the element that the product of two stands for, and leaves the product as it is. */
  abstract int[] reduce(int[] product);

  /** Returns how many products of two limbs a reduction takes. */
  abstract int limbProducts();

  @Override
  public int[] of(BigInteger value) {
    return Limbs.of(value, size);
  }

  @Override
  public BigInteger toBigInteger(int[] element) {
    return Limbs.value(element);
  }

  @Override
  public boolean isZero(int[] element) {
    return Limbs.lowestOne(element) == Integer.MAX_VALUE;
  }

  @Override
  public int[] add(int[] left, int[] right) {
    int[] sum = left.clone();
    Limbs.add(sum, 1, right, 0);
    return Limbs.trim(sum, modulus);
  }

  @Override
  public int[] subtract(int[] left, int[] right) {
    int[] difference = left.clone();
    if (Limbs.add(difference, -1, right, 0) < 0) {
      Limbs.add(difference, 1, modulus, 0);
    }
    return difference;
  }

  @Override
  public int[] multiply(int[] left, int[] right) {
    return reduce(Limbs.multiply(left, right));
  }

  @Override
  public int[] invert(int[] element) {
    return of(toBigInteger(element).modInverse(p));
  }
}
