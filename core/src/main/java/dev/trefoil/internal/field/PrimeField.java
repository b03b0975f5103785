package dev.trefoil.internal.field;

import java.math.BigInteger;

/**
 * The ways into and out of one field's limbs. Immutable and shared: callers pass their own {@link
 * Kernels}, and never change a constant.
 */
public class PrimeField {
  private final Modulus modulus;
  private final Kernels prototype;
  private final int bytes;
  private final long[] one;
  private final Scale plain;

  /** Multipliers that take a number to its element times a constant, and back. */
  public static final class Scale {
    private final long[] in;
    private final long[] out;

    private Scale(long[] in, long[] out) {
      this.in = in;
      this.out = out;
    }
  }

  /** Takes the prime, and kernels that it uses for nothing but to cut constants into limbs. */
  public PrimeField(Modulus modulus, Kernels prototype) {
    this.modulus = modulus;
    this.prototype = prototype;
    bytes = (modulus.value().bitLength() + 7) / 8;
    one = constant(BigInteger.ONE);
    plain = scale(BigInteger.ONE);
  }

  final Scale scale(BigInteger factor) {

    return new Scale(
        constant(factor.shiftLeft(prototype.radixBits())),
        limbs(factor.modInverse(modulus.value())));
  }

  /** Returns the element of a public number. */
  public final long[] constant(BigInteger value) {
    return limbs(value.shiftLeft(prototype.radixBits()));
  }

  private long[] limbs(BigInteger value) {
    long[] limbs = element();
    prototype.unpack(limbs, modulus.of(value));
    return limbs;
  }

  /** Returns the arithmetic on words modulo p. */
  public final Modulus modulus() {
    return modulus;
  }

  /** Returns the length of an element. */
  public final int limbs() {
    return prototype.limbs();
  }

  /** Returns a new element, 0. */
  public final long[] element() {
    return new long[prototype.limbs()];
  }

  /** Returns the constant 1. */
  public final long[] one() {
    return one;
  }

  /** Returns the scale for numbers that are no coordinates. */
  public final Scale plain() {
    return plain;
  }

  /** Returns a coordinate's words, which {@link Modulus#contains} can check. */
  public final long[] words(byte[] coordinate) {
    return Words.fromBytes(coordinate, 0, bytes, modulus.limbs());
  }

  /** Returns a coordinate's bytes. */
  public final byte[] bytes(long[] words) {
    return Words.toBytes(words, bytes);
  }

  /** Returns the element of a number below p. */
  public final long[] fromWords(Kernels kernels, long[] words, Scale scale) {
    long[] element = element();
    kernels.unpack(element, words);
    kernels.multiply(element, element, scale.in);
    return element;
  }

  /** Returns the number from 0 to p − 1 that an element stands for. */
  public final long[] toWords(Kernels kernels, long[] element, Scale scale) {
    long[] product = element();
    kernels.multiply(product, element, scale.out);
    return modulus.wordsOf(kernels, product);
  }

  /** Does what {@link #fromWords} does for a number that is no coordinate. */
  public final long[] element(Kernels kernels, long[] words) {
    return fromWords(kernels, words, plain);
  }

  /** Does what {@link #toWords} does for such a number. */
  public final long[] number(Kernels kernels, long[] element) {
    return toWords(kernels, element, plain);
  }

  /** Returns the inverses of elements, none of which may be 0, for one inversion. */
  public final long[][] invertAll(Kernels kernels, long[][] elements) {
    long[][] inverses = new long[elements.length][];
    long[] running = one;
    for (int i = 0; i < inverses.length; i++) {
      inverses[i] = running.clone();
      running = kernels.times(running, elements[i]);
    }
    running = invert(kernels, running);
    for (int i = inverses.length - 1; i >= 0; i--) {
      kernels.multiply(inverses[i], inverses[i], running);
      kernels.multiply(running, running, elements[i]);
    }
    return inverses;
  }

  /** Returns the mask of "the element is 0". */
  public final long isZero(Kernels kernels, long[] element) {
    return Words.isZero(number(kernels, element));
  }

  /** Returns an element's inverse, or 0 for 0. */
  public final long[] invert(Kernels kernels, long[] element) {
    return element(kernels, modulus.invert(number(kernels, element)));
  }

  /** Returns the mask of "these two are the same element". */
  public final long areEqual(Kernels kernels, long[] left, long[] right) {
    long[] difference = element();
    kernels.subtract(difference, left, right);
    return isZero(kernels, difference);
  }
}
