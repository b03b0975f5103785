package dev.trefoil.internal.weierstrass;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.field.CurveField;
import dev.trefoil.internal.field.Kernels;
import dev.trefoil.internal.field.Power;
import dev.trefoil.internal.field.Reveals;
import dev.trefoil.internal.field.Words;
import java.math.BigInteger;
import java.util.Map;

/**
 * RFC 9380's map from a field element to a point, in constant time: the simplified method of
 * Shallue, van de Woestijne and Ulas. Immutable.
 */
public final class SwuMap {
  /** The constant Z of each curve that the RFC has a suite for. */
  private static final Map<String, Integer> Z =
      Map.of("P-256", -10, "P-384", -12, "P-521", -4, "secp256k1", -11);

  /**
   * The method needs a ≠ 0. So secp256k1 maps to the curve with b = 1771 and a = −10x₀²/3, and
   * comes back by the isogeny of degree 3 whose kernel lies at this x₀.
   */
  private static final BigInteger KERNEL =
      new BigInteger("89291c84de3e11f1041da6957255eed5fc964a4df050df221d6ad4ce6ab9c5a5", 16);

  private static final BigInteger ISOGENOUS_B = BigInteger.valueOf(1771);
  private static final CurveCache<SwuMap> CACHE = new CurveCache<>();

  private final CurveField field;
  private final Power root;
  private final long[] a;
  private final long[] b;
  private final long[] z;
  private final long[] minusBOverA;
  private final long[] exceptionalX;
  private final long[] rootOfMinusZCubed;

  /** x₀, Vélu's t and w, and 1/3; or nothing. */
  private final long[][] isogeny;

  @Reveals("Constants of the curve.")
  private SwuMap(EllipticCurve model, BigInteger constantZ) {
    field = TunedCurve.of(model).field();
    BigInteger p = model.p();
    BigInteger exponent = p.add(BigInteger.ONE).shiftRight(2);
    BigInteger three = BigInteger.valueOf(3);
    boolean direct = model.a().signum() != 0;
    BigInteger curveA =
        direct
            ? model.a()
            : KERNEL.pow(2).multiply(BigInteger.TEN.negate()).multiply(three.modInverse(p));
    BigInteger curveB = direct ? model.b() : ISOGENOUS_B;
    root = new Power(exponent);
    a = field.constant(curveA);
    b = field.constant(curveB);
    z = field.constant(constantZ);
    minusBOverA = field.constant(curveB.negate().multiply(curveA.modInverse(p)));
    exceptionalX = field.constant(curveB.multiply(curveA.multiply(constantZ).modInverse(p)));
    rootOfMinusZCubed = field.constant(constantZ.pow(3).negate().modPow(exponent, p));
    isogeny =
        direct
            ? new long[0][]
            : new long[][] {
              field.constant(KERNEL),
              field.constant(KERNEL.pow(2).multiply(three).add(curveA).shiftLeft(1)),
              field.constant(KERNEL.pow(2).add(curveA).multiply(KERNEL).add(curveB).shiftLeft(2)),
              field.constant(three.modInverse(p))
            };
  }

  /**
   * Returns a curve's map.
   *
   * @throws IllegalArgumentException if the RFC has no suite for it
   */
  @Reveals("Constants of the curve.")
  public static SwuMap of(EllipticCurve curve) {
    EllipticCurve model = curve.weierstrass();
    SwuMap known = CACHE.get(model);
    if (known != null) {
      return known;
    }
    for (Map.Entry<String, Integer> suite : Z.entrySet()) {
      if (EllipticCurve.named(suite.getKey()).equals(model)) {
        return CACHE.keep(model, new SwuMap(model, BigInteger.valueOf(suite.getValue())));
      }
    }
    throw new IllegalArgumentException(
        "RFC 9380 has no suite for "
            + curve.name()
            + "; it hashes to P-256, P-384, P-521 and secp256k1.");
  }

  /** Returns the point for a big-endian number of any length, modulo p. */
  public ProjectivePoint map(byte[] number) {
    Accumulator point = new Accumulator(field);
    Kernels f = point.kernels;
    long[] words = field.modulus().reduce(number);
    long[] u = field.element(f, words);
    long[] zuu = f.times(z, f.times(u, u));
    long[] inverse = field.invert(f, f.plus(f.times(zuu, zuu), zuu));
    long[] x = f.times(minusBOverA, f.plus(field.one(), inverse));
    Words.copyIf(x, exceptionalX, field.isZero(f, inverse));
    long[] right = f.plus(f.times(f.plus(f.times(x, x), a), x), b);
    long[] y = root.of(f, right);
    // If that was no square, y² is its opposite, and the right side at Zu²x is Z³u⁶ times as much.
    long other = ~field.areEqual(f, f.times(y, y), right);
    Words.copyIf(x, f.times(zuu, x), other);
    Words.copyIf(y, f.times(f.times(y, rootOfMinusZCubed), f.times(u, f.times(u, u))), other);
    f.negateIf(y, -((field.number(f, y)[0] ^ words[0]) & 1));
    if (isogeny.length > 0) {
      descend(f, x, y);
    }
    point.load(point.checked(field.number(f, x), field.number(f, y)));
    point.start();
    return new ProjectivePoint(point);
  }

  /**
   * With i = 1/(x − x₀), Vélu gives (x + ti + wi², y(1 − ti² − 2wi³)). That is then scaled by 1/3.
   */
  private void descend(Kernels f, long[] x, long[] y) {
    long[] i = field.element();
    f.subtract(i, x, isogeny[0]);
    i = field.invert(f, i);
    long[] wi = f.times(isogeny[2], i);
    long[] inner = f.plus(isogeny[1], wi);
    long[] slope = f.times(f.plus(inner, wi), f.times(i, i));
    f.subtract(slope, field.one(), slope);
    long[] ninth = f.times(isogeny[3], isogeny[3]);
    f.multiply(x, f.plus(x, f.times(inner, i)), ninth);
    f.multiply(y, f.times(y, slope), f.times(ninth, isogeny[3]));
  }
}
