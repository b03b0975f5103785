package dev.trefoil.internal.weierstrass;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.internal.constants.ModularRoots;
import dev.trefoil.internal.field.Reveals;
import dev.trefoil.internal.field.Words;
import dev.trefoil.internal.group.AffinePoint;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * The split of Gallant, Lambert and Vanstone, for curves with a = 0. There (x, y) → (βx, y) is
 * multiplication by λ, where β and λ are cube roots of 1. Writing k ≡ k₁ + k₂λ with parts of half
 * the length halves the doublings.
 *
 * <p>The pairs (s, t) with s + tλ ≡ 0 form a lattice with a short basis v₁, v₂. The parts are (k,
 * 0) − c₁v₁ − c₂v₂, where each c is within 1 of the exact coefficient. As the basis has the odd
 * determinant n, one of the four such choices makes both parts odd.
 */
final class Endomorphism extends Splitter {
  private static final int MIN_BITS = 128;

  private final BigInteger beta;
  private final long[] betaElement;
  private final int bits;

  /** Minus the coordinates of the basis vectors: [vector][coordinate]. */
  private final long[][][] basis = new long[2][2][];

  /** Each coefficient of (1, 0), scaled by 2^(30 · fractionWords). */
  private final long[][] ratios = new long[2][];

  private final int fractionWords;

  static boolean exists(EllipticCurve model) {
    return model.a().signum() == 0
        && model.cofactor().equals(ONE)
        && model.order().bitLength() >= MIN_BITS;
  }

  Endomorphism(TunedCurve curve, EllipticCurve model) {
    super(model.order());
    BigInteger n = model.order();
    BigInteger lambda = ModularRoots.cubeRootOfUnity(n);
    Point base = model.basePoint();
    beta = betaFor(curve, base, lambda);
    betaElement = curve.field().constant(beta);
    BigInteger[] first = shortVector(n, lambda);
    // The second vector is the first times λ, with λ² = −1 − λ. The determinant is then n.
    BigInteger[][] v = {first, {first[1].negate(), first[0].subtract(first[1])}};
    BigInteger[] numerators = {v[1][1], v[0][1].negate()};
    BigInteger bound = v[0][0].abs().add(v[1][0].abs()).max(v[0][1].abs().add(v[1][1].abs()));
    bits = bound.add(bound.shiftRight(Words.BITS - 1)).bitLength();
    fractionWords = wordsFor(n.bitLength());
    for (int i = 0; i < 2; i++) {
      BigInteger ratio = numerators[i].abs().shiftLeft(Words.BITS * fractionWords).divide(n);
      ratios[i] = Words.ofVartime(ratio, ratio.bitLength() / Words.BITS + 1);
      for (int j = 0; j < 2; j++) {
        // A vector is turned round where that makes its coefficient positive.
        BigInteger minus = numerators[i].signum() < 0 ? v[i][j] : v[i][j].negate();
        basis[i][j] = Words.ofVartime(minus, wordsFor(bits));
      }
    }
  }

  /** Of the two cube roots of 1 in the field, the one that belongs to λ. */
  @Reveals("A constant of the curve.")
  private static BigInteger betaFor(TunedCurve curve, Point base, BigInteger lambda) {
    BigInteger p = base.curve().p();
    byte[] image = curve.multiplyVartime(AffinePoint.ofVartime(base), lambda).x();
    return new BigInteger(1, image).multiply(base.x().modInverse(p)).mod(p);
  }

  /** Euclid's algorithm on n and λ, stopped halfway. */
  private static BigInteger[] shortVector(BigInteger n, BigInteger lambda) {
    BigInteger[] previous = {n, ZERO};
    BigInteger[] current = {lambda, ONE.negate()};
    while (current[0].pow(2).compareTo(n) >= 0) {
      BigInteger[] division = previous[0].divideAndRemainder(current[0]);
      BigInteger[] next = {division[1], previous[1].subtract(division[0].multiply(current[1]))};
      previous = current;
      current = next;
    }
    return current;
  }

  @Override
  int parts() {
    return 2;
  }

  @Override
  int bits() {
    return bits;
  }

  @Override
  long[][] split(long[] k) {
    long[][] parts = {Arrays.copyOf(k, wordsFor(bits)), new long[wordsFor(bits)]};
    for (int i = 0; i < 2; i++) {
      long[] product = new long[k.length + ratios[i].length];
      Words.addProduct(product, ratios[i], k);
      long[] coefficient = Arrays.copyOfRange(product, fractionWords, product.length);
      Words.addProduct(parts[0], coefficient, basis[i][0]);
      Words.addProduct(parts[1], coefficient, basis[i][1]);
    }
    // Cramer's rule modulo 2 says which coefficients to round up instead of down.
    long even0 = ~parts[0][0];
    long even1 = ~parts[1][0];
    for (int i = 0; i < 2; i++) {
      long up = ((even0 & basis[1 - i][1][0]) ^ (even1 & basis[1 - i][0][0])) & 1;
      Words.addMultiple(parts[0], basis[i][0], up);
      Words.addMultiple(parts[1], basis[i][1], up);
    }
    return parts;
  }

  @Override
  BigInteger beta() {
    return beta;
  }

  @Override
  void completeTable(PointTable table, Accumulator scratch) {
    table.fillImages(scratch, betaElement);
  }
}
