package dev.trefoil.lab.ravikumar;

import dev.trefoil.lab.arithmetic.Field;
import dev.trefoil.support.Bounds;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.stream.IntStream;

/** GF(2^m) in a polynomial basis. Bit i of an element's number is the coefficient of x^i. */
public final class BinaryField implements Field<long[]> {
  private final BigInteger polynomial;
  private final int m;
  private final int[] lowerPowers;
  private final int words;
  private final WordMachine machine;
  private final ProductMethod multiplier;
  private final InversionMethod inversion;

  /** Uses what is fastest in Java: 64-bit words, the four-bit comb, and Euclid's algorithm. */
  public BinaryField(BigInteger polynomial) {
    this(polynomial, new WordMachine(64, false), ProductMethod.COMB_4, InversionMethod.EUCLID);
  }

  /** Works modulo an irreducible polynomial, which should have few terms. */
  public BinaryField(
      BigInteger polynomial,
      WordMachine machine,
      ProductMethod multiplier,
      InversionMethod inversion) {
    if (!multiplier.runsOn(machine)) {
      throw new IllegalArgumentException("this machine has no carry-less multiply");
    }
    this.polynomial = polynomial;
    this.machine = machine;
    this.multiplier = multiplier;
    this.inversion = inversion;
    m = Bounds.within("the field's degree", polynomial.bitLength() - 1, 2, 4096);
    lowerPowers = IntStream.range(0, m).filter(polynomial::testBit).toArray();
    words = machine.words(m);
  }

  @Override
  public long[] of(BigInteger value) {
    if (value.signum() < 0 || value.bitLength() > m) {
      throw new IllegalArgumentException("an element of GF(2^" + m + ") has " + m + " bits");
    }
    return machine.load(value, words);
  }

  @Override
  public BigInteger toBigInteger(long[] element) {
    return machine.store(element);
  }

  @Override
  public boolean isZero(long[] element) {
    for (long word : element) {
      if (word != 0) {
        return false;
      }
    }
    return true;
  }

  @Override
  public long[] add(long[] left, long[] right) {
    long[] sum = left.clone();
    machine.addShifted(sum, right, words, 0);
    return sum;
  }

  @Override
  public long[] subtract(long[] left, long[] right) {
    return add(left, right);
  }

  @Override
  public long[] multiply(long[] left, long[] right) {
    return reduceInPlace(unreducedProduct(left, right));
  }

  /** Returns the product as polynomials, of twice the length. */
  public long[] unreducedProduct(long[] left, long[] right) {
    return multiplier.multiply(machine, left, right, m);
  }

  @Override
  public long[] square(long[] element) {
    return reduceInPlace(machine.spread(element));
  }

  /** Returns the element for an {@link #unreducedProduct}. */
  public long[] reduce(long[] product) {
    return reduceInPlace(product.clone());
  }

  private long[] reduceInPlace(long[] product) {
    machine.reduce(product, m, lowerPowers);
    return Arrays.copyOf(product, words);
  }

  @Override
  public long[] invert(long[] element) {
    if (isZero(element)) {
      throw new ArithmeticException("0 has no inverse");
    }
    return inversion == InversionMethod.EUCLID
        ? euclid(element)
        : square(onesPower(element, m - 1));
  }

  /** Keeps u ≡ g·a and v ≡ h·a, and cancels the top term of whichever has the higher degree. */
  private long[] euclid(long[] a) {
    long[] u = Arrays.copyOf(a, words + 1);
    long[] v = new long[words + 1];
    Arrays.stream(lowerPowers).forEach(power -> set(v, power));
    set(v, m);
    long[][] rests = {u, v};
    long[][] factors = {new long[words + 1], new long[words + 1]};
    factors[0][0] = 1;
    int[] degrees = {machine.degree(u, m - 1), m};
    int high = 0;
    while (degrees[high] != 0) {
      if (degrees[high] < 0) {
        throw new ArithmeticException("0x" + polynomial.toString(16) + " is reducible");
      }
      high = degrees[high] < degrees[1 - high] ? 1 - high : high;
      int low = 1 - high;
      int shift = degrees[high] - degrees[low];
      machine.addShifted(rests[high], rests[low], machine.words(degrees[low] + 1), shift);
      // The other factor's degree is at most m minus this remainder's.
      machine.addShifted(factors[high], factors[low], machine.words(m - degrees[high] + 1), shift);
      degrees[high] = machine.degree(rests[high], degrees[high] - 1);
    }
    return Arrays.copyOf(factors[high], words);
  }

  private void set(long[] a, int power) {
    a[power / machine.bits()] |= 1L << (power % machine.bits());
  }

  /** Returns a^(2^k − 1). */
  private long[] onesPower(long[] a, int k) {
    if (k == 1) {
      return a;
    }
    long[] half = onesPower(a, k / 2);
    long[] shifted = half;
    for (int i = 0; i < k / 2; i++) {
      shifted = square(shifted);
    }
    long[] even = multiply(shifted, half);
    return k % 2 == 0 ? even : multiply(square(even), a);
  }
}
