package dev.trefoil.internal.field;

import java.math.BigInteger;

/**
 * One short Weierstrass curve's field, with its constants on the curve that the kernels work on.
 */
public final class CurveField extends PrimeField {
  private final WeierstrassKernels prototype;
  private final long[] a;
  private final long[] b;
  private final Scale forX;
  private final Scale forY;

  private CurveField(
      Modulus modulus, WeierstrassKernels prototype, BigInteger curveA, BigInteger curveB) {
    super(modulus, prototype);
    this.prototype = prototype;
    BigInteger u = prototype.twist();
    a = constant(curveA.multiply(u.pow(4)));
    b = constant(curveB.multiply(u.pow(6)));
    forX = scale(u.pow(2));
    forY = scale(u.pow(3));
  }

  /** Uses the generated kernels if the curve has them, and the generic loop otherwise. */
  public static CurveField of(BigInteger p, BigInteger a, BigInteger b) {
    Modulus modulus = new Modulus(p);
    WeierstrassKernels generated = GeneratedFields.kernels(Words.keyVartime(p, a));
    return new CurveField(
        modulus, generated != null ? generated : LoopKernels.of(modulus, a), a, b);
  }

  /** Returns kernels for one computation. */
  public WeierstrassKernels kernels() {
    return prototype.fresh();
  }

  /** Returns the coefficient a of the curve that the kernels work on. */
  public long[] a() {
    return a;
  }

  /** Returns the scale for x coordinates. */
  public Scale forX() {
    return forX;
  }

  /** Returns the scale for y coordinates. */
  public Scale forY() {
    return forY;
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
    return areEqual(kernels, left, right);
  }
}
