package dev.trefoil.internal.field;

import java.math.BigInteger;

/**
 * The constants of one short Weierstrass curve's field, and the ways into and out of limbs.
 * Immutable and shared: callers pass their own {@link Kernels}, and never change a constant.
 */
public final class CurveField {
  private final Modulus modulus;
  private final WeierstrassKernels prototype;
  private final int bytes;
  private final long[] one;
  private final long[] a;
  private final long[] b;
  private final Scale plain;
  private final Scale forX;
  private final Scale forY;

  /** Multipliers that take a number to its element times a constant, and back. */
  public static final class Scale {
    private final long[] in;
    private final long[] out;

    private Scale(long[] in, long[] out) {
      this.in = in;
      this.out = out;
    }
  }

  /** Uses the generated kernels if the curve has them, and the generic loop otherwise. */
  public CurveField(BigInteger p, BigInteger curveA, BigInteger curveB) {
    modulus = new Modulus(p);
    WeierstrassKernels generated = GeneratedFields.kernels(Words.keyVartime(p, curveA));
    prototype = generated != null ? generated : LoopKernels.of(modulus, curveA);
    bytes = (p.bitLength() + 7) / 8;
    BigInteger u = prototype.twist();
    one = constant(BigInteger.ONE);
    a = constant(curveA.multiply(u.pow(4)));
    b = constant(curveB.multiply(u.pow(6)));
    plain = scale(BigInteger.ONE);
    forX = scale(u.pow(2));
    forY = scale(u.pow(3));
  }

  private Scale scale(BigInteger factor) {

    return new Scale(
        constant(factor.shiftLeft(prototype.radixBits())),
        limbs(factor.modInverse(modulus.value())));
  }

  /** Returns the element of a public number. */
  public long[] constant(BigInteger value) {
    return limbs(value.shiftLeft(prototype.radixBits()));
  }

  private long[] limbs(BigInteger value) {
    long[] limbs = element();
    prototype.unpack(limbs, modulus.of(value));
    return limbs;
  }

  /** Returns kernels for one computation. */
  public WeierstrassKernels kernels() {
    return prototype.fresh();
  }

  /** Returns the arithmetic on words modulo p. */
  public Modulus modulus() {
    return modulus;
  }

  /** Returns the length of an element. */
  public int limbs() {
    return prototype.limbs();
  }

  /** Returns a new element, 0. */
  public long[] element() {
    return new long[prototype.limbs()];
  }

  /** Returns the constant 1. */
  public long[] one() {
    return one;
  }

  /** Returns the coefficient a of the curve that the kernels work on. */
  public long[] a() {
    return a;
  }

  /** Returns the scale for numbers that are no coordinates. */
  public Scale plain() {
    return plain;
  }

  /** Returns the scale for x coordinates. */
  public Scale forX() {
    return forX;
  }

  /** Returns the scale for y coordinates. */
  public Scale forY() {
    return forY;
  }

  /** Returns a coordinate's words, which {@link Modulus#contains} can check. */
  public long[] words(byte[] coordinate) {
    return Words.fromBytes(coordinate, 0, bytes, modulus.limbs());
  }

  /** Returns a coordinate's bytes. */
  public byte[] bytes(long[] words) {
    return Words.toBytes(words, bytes);
  }

  /** Returns the element of a number below p. */
  public long[] fromWords(Kernels kernels, long[] words, Scale scale) {
    long[] element = element();
    kernels.unpack(element, words);
    kernels.multiply(element, element, scale.in);
    return element;
  }

  /** Returns the number from 0 to p − 1 that an element stands for. */
  public long[] toWords(Kernels kernels, long[] element, Scale scale) {
    long[] product = element();
    kernels.multiply(product, element, scale.out);
    return modulus.wordsOf(kernels, product);
  }

  /** Returns the mask of "the element is 0". */
  public long isZero(Kernels kernels, long[] element) {
    return Words.isZero(toWords(kernels, element, plain));
  }

  /** Returns an element's inverse, or 0 for 0. */
  public long[] invert(Kernels kernels, long[] element) {
    return fromWords(kernels, modulus.invert(toWords(kernels, element, plain)), plain);
  }

  /** Returns the mask of y² = x³ + ax + b, for the words of two numbers below p. */
  public long isOnCurve(Kernels kernels, long[] wordsX, long[] wordsY) {
    long[] x = fromWords(kernels, wordsX, forX);
    long[] left = fromWords(kernels, wordsY, forY);
    long[] right = element();
    kernels.square(right, x);
    kernels.add(right, right, a);
    kernels.multiply(right, right, x);
    kernels.add(right, right, b);
    kernels.square(left, left);
    kernels.subtract(left, left, right);
    return isZero(kernels, left);
  }
}
