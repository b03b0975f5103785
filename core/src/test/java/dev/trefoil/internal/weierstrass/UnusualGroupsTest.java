package dev.trefoil.internal.weierstrass;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static java.math.BigInteger.valueOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.trefoil.curve.AffineLaw;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.group.Group;
import dev.trefoil.internal.group.Scalar;
import java.math.BigInteger;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.bouncycastle.math.ec.ECPoint;
import org.junit.jupiter.api.Test;

/** Users' groups on both sides of the limits at which the engine changes its method. */
class UnusualGroupsTest {
  /** The bounds that allow incomplete additions are tightest just above 2^8. */
  @Test
  void everyScalarOfEveryPrimeOrderUpTo330() {
    Map<Integer, EllipticCurve> byOrder = new TreeMap<>();
    for (int p : primes(5, 350)) {
      for (int i = 0; i < 150; i++) {
        int a = i % 7;
        int b = i / 7;
        int n = count(p, a, b);
        if (n > 2 && n <= 330 && valueOf(n).isProbablePrime(40) && !byOrder.containsKey(n)) {
          EllipticCurve curve = EllipticCurve.weierstrass(valueOf(p), valueOf(a), valueOf(b));
          byOrder.put(n, based(curve, valueOf(n), ONE));
        }
      }
    }
    assertThat(byOrder).hasSize(primes(3, 330).length);
    byOrder.forEach(UnusualGroupsTest::checkEveryScalar);
  }

  private static void checkEveryScalar(int n, EllipticCurve curve) {
    Group group = TunedGroup.of(curve);
    AffinePoint base = AffinePoint.ofVartime(curve.basePoint());
    Point multiple = curve.infinity();
    for (int k = 0; k < n; k++) {
      Scalar scalar = group.scalars().ofVartime(valueOf(k));
      assertEquals(AffinePoint.ofVartime(multiple), group.multiplyBase(scalar), k + " of " + n);
      assertEquals(AffinePoint.ofVartime(multiple), group.multiply(scalar, base), k + " of " + n);
      multiple = AffineLaw.add(multiple, curve.basePoint());
    }
  }

  /** BLS12-381 has a = 0, and a cofactor of 126 bits. */
  @Test
  void aLargeGroupWithACofactor() {
    BigInteger z = new BigInteger("-d201000000010000", 16);
    BigInteger n = z.pow(4).subtract(z.pow(2)).add(ONE);
    BigInteger h = z.subtract(ONE).pow(2).divide(valueOf(3));
    EllipticCurve curve =
        based(EllipticCurve.weierstrass(h.multiply(n).add(z), ZERO, valueOf(4)), n, h);
    Group group = TunedGroup.of(curve);
    Random random = new Random(381);
    BigInteger k = new BigInteger(250, random);
    BigInteger l = new BigInteger(250, random);
    Scalar u = group.scalars().ofVartime(k);
    Scalar v = group.scalars().ofVartime(l);
    ECPoint q = TunedGroupTest.oracle(curve).multiply(k);
    AffinePoint point = group.decode(q.getEncoded(true));
    assertEquals(point, group.multiplyBase(u));
    assertThat(group.multiply(v, point).encode()).isEqualTo(q.multiply(l).getEncoded(false));
    AffinePoint sum = group.sumOfProductsVartime(u, v, point);
    assertThat(sum.encode()).isEqualTo(q.add(q.multiply(l)).getEncoded(false));
    assertThat(group.verifier(point).sumHasXVartime(u, v, group.scalars().fromBytes(sum.x())))
        .isTrue();
  }

  private static EllipticCurve based(EllipticCurve curve, BigInteger n, BigInteger h) {
    Point g = curve.infinity();
    for (int x = 0; g.isInfinity(); x++) {
      g = curve.multiply(curve.pointWithX(valueOf(x), true).orElse(g), h);
    }
    return curve.withBasePoint(g.x(), g.y(), n, h);
  }

  private static int[] primes(int from, int to) {
    return IntStream.rangeClosed(from, to).filter(i -> valueOf(i).isProbablePrime(40)).toArray();
  }

  /** Returns the number of points, or 0 for a singular curve. */
  private static int count(int p, int a, int b) {
    int[] roots = new int[p];
    IntStream.range(0, p).forEach(y -> roots[y * y % p]++);
    return (4 * a * a * a + 27 * b * b) % p == 0
        ? 0
        : 1 + IntStream.range(0, p).map(x -> roots[(x * x * x + a * x + b) % p]).sum();
  }
}
