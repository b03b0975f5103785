package dev.trefoil.lab.arithmetic;

import static java.math.BigInteger.ONE;

import dev.trefoil.internal.field.Modulus;
import dev.trefoil.internal.field.Words;
import java.math.BigInteger;

/**
 * The integers modulo an odd number, in Montgomery form on the core's limb loop, for inner loops
 * that must not allocate. A result may overwrite an operand. Each thread needs its own.
 */
public final class MontgomeryRing {
  private final Modulus modulus;
  private final int radixBits;
  private final long[] scratch;
  private final long[] radixCubed;

  /** Prepares arithmetic modulo n, which need be prime only for {@link #invert}. */
  public MontgomeryRing(BigInteger n) {
    modulus = new Modulus(n);
    radixBits = Words.BITS * modulus.limbs();
    scratch = zero();
    radixCubed = modulus.of(ONE.shiftLeft(3 * radixBits));
  }

  /** Returns a new element, set to 0. */
  public long[] zero() {
    return new long[modulus.limbs()];
  }

  /** Returns a new element, set to any number. */
  public long[] of(BigInteger value) {
    return modulus.of(value.shiftLeft(radixBits));
  }

  /** Sets r = a + b. */
  public void add(long[] r, long[] a, long[] b) {
    modulus.add(r, a, b);
  }

  /** Sets r = a − b. */
  public void subtract(long[] r, long[] a, long[] b) {
    modulus.subtract(r, a, b);
  }

  /** Sets r = a · b. */
  public void multiply(long[] r, long[] a, long[] b) {
    modulus.montgomery(r, a, b, scratch);
  }

  /** Sets r = 1/a. */
  public void invert(long[] r, long[] a) {
    multiply(r, modulus.invert(a), radixCubed);
  }

  /** Returns the greatest common divisor of a and n, which Montgomery form does not change. */
  public BigInteger gcd(long[] a) {
    return Words.toBigIntegerVartime(a).gcd(modulus.value());
  }
}
