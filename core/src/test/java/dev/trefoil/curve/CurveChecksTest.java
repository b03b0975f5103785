package dev.trefoil.curve;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;
import static java.math.BigInteger.valueOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What makes numbers a curve, and two curves or points the same. */
class CurveChecksTest {
  private final EllipticCurve plain = curve(23, 1, 1);

  private static EllipticCurve curve(long p, long a, long b) {
    return EllipticCurve.weierstrass(valueOf(p), valueOf(a), valueOf(b));
  }

  private static EllipticCurve based(EllipticCurve curve, long x, long y, long n, long h) {
    return curve.withBasePoint(valueOf(x), valueOf(y), valueOf(n), valueOf(h));
  }

  private static void refused(String reason, ThrowingCallable call) {
    assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(reason);
  }

  /** The counts are PARI's. Neighbouring cofactors lie within Hasse's bound unless n is large. */
  @ParameterizedTest
  @CsvSource({
    "7, 0, 2, 0, 3, 3, 3",
    "23, 1, 1, 17, 3, 7, 4",
    "29, 4, 9, 19, 10, 37, 1",
    "1009, 0, 1, 0, 1, 3, 316",
    "1009, 0, 1, 990, 612, 79, 12",
    "1009, 1, 8, 716, 97, 251, 4",
    "65537, 1, 20, 15499, 9292, 7, 9410",
    "1000003, 1, 2, 493640, 862526, 11, 90848",
    "2147483693, 0, 1, 0, 1, 3, 715827898"
  })
  void onlyTheTrueCofactorPasses(long p, long a, long b, long x, long y, long n, long h) {
    EllipticCurve curve = curve(p, a, b);
    assertThat(based(curve, x, y, n, h).curveOrder()).isEqualTo(n * h);
    for (long wrong : new long[] {-h, 0, h - 1, h + 1, 2 * h, h << 32}) {
      refused("Wrong cofactor", () -> based(curve, x, y, n, wrong));
    }
  }

  @Test
  void anOrderIsAnOddPrimeOfAPossibleSize() {
    refused("base point is not on the curve", () -> based(plain, 17, 4, 7, 4));
    refused("must be positive", () -> based(plain, 17, 3, 0, 4));
    refused("must be positive", () -> based(plain, 17, 3, -7, -4));
    refused("that many points", () -> based(plain, 17, 3, 70, 1));
    refused("odd prime", () -> based(plain, 17, 3, 21, 1));
    refused("odd prime", () -> based(plain, 4, 0, 2, 14));
  }

  @Test
  void aRefusalSpeaksOfTheCurvesOwnForm() {
    refused("composite", () -> EllipticCurve.dik(ONE.shiftLeft(4095), ONE));
    refused("a(4a - 9)", () -> EllipticCurve.dik(valueOf(23), ZERO));
    refused("4a^3 + 27b^2", () -> curve(23, 0, 0));
    refused("3a(x + 1)^2", () -> EllipticCurve.dik(valueOf(23), ONE).point(ZERO, ZERO));
    refused("ax + b", () -> plain.point(ZERO, ZERO));
  }

  @Test
  void coordinatesAreReduced() {
    assertThat(plain.contains(ZERO, ONE)).isTrue();
    for (BigInteger shift : List.of(plain.p(), plain.p().negate())) {
      assertThat(plain.contains(shift, ONE) || plain.contains(ZERO, ONE.add(shift))).isFalse();
      assertThat(plain.pointWithX(shift, true)).isEmpty();
    }
  }

  @Test
  void curvesAreEqualOnlyInEveryNumber() {
    List<EllipticCurve> curves =
        List.of(
            plain,
            curve(29, 1, 1),
            curve(23, 2, 1),
            curve(23, 1, 0),
            EllipticCurve.dik(valueOf(23), ONE),
            based(plain, 17, 3, 7, 4),
            based(plain, 17, 20, 7, 4),
            based(curve(17, 1, 3), 2, 8, 17, 1),
            based(curve(17, 1, 3), 7, 8, 17, 1));
    for (EllipticCurve left : curves) {
      assertThat(curves.stream().filter(left::equals)).hasSize(1);
    }
    assertThat(plain).isEqualTo(curve(23, 24, 1)).isNotEqualTo("custom-5");
    assertThat(plain).hasSameHashCodeAs(curve(23, 24, 1)).doesNotHaveSameHashCodeAs(curves.get(1));
    assertThat(based(curves.get(5), 17, 20, 7, 4)).isEqualTo(curves.get(6));
    assertThat(curves.stream().filter(EllipticCurve::hasOrder)).hasSize(4);

    // The same numbers, but only the named curve is mapped onto secp256k1.
    EllipticCurve dik = EllipticCurve.named("dik256k1");
    Point g = dik.basePoint();
    assertThat(EllipticCurve.dik(dik.p(), dik.a()).withBasePoint(g.x(), g.y(), dik.order(), ONE))
        .isNotEqualTo(dik);
  }

  @Test
  void pointsAreEqualOnlyInEveryNumberAndOnOneCurve() {
    List<Point> points = new ArrayList<>(AffineLaw.points(plain));
    points.add(curve(29, 1, 1).point(ZERO, ONE));
    for (Point left : points) {
      assertThat(points.stream().filter(left::equals)).hasSize(1);
    }
    assertThat(points.get(1)).isNotEqualTo("(0, 1)").doesNotHaveSameHashCodeAs(points.get(2));
    assertThat(plain.infinity()).hasToString("infinity");
    assertThatIllegalStateException().isThrownBy(plain.infinity()::x);
  }

  @Test
  void aNamedCurveIsMatchedOnEveryNumberAndAToyNever() {
    for (String name : List.of("P-256", "secp256k1", "dik384")) {
      EllipticCurve curve = EllipticCurve.named(name);
      assertThat(matching(curve, -1)).containsSame(curve);
      for (int changed = 0; changed < 7; changed++) {
        assertThat(matching(curve, changed)).isEmpty();
      }
    }
    assertThat(matching(EllipticCurve.named("toy103"), -1)).isEmpty();
    assertThat(EllipticCurve.names()).contains("P-256").doesNotContain("toy103");
    assertThat(EllipticCurve.named("P-256").oid()).contains("1.2.840.10045.3.1.7");
    assertThat(plain.oid()).isEmpty();
  }

  private static Optional<EllipticCurve> matching(EllipticCurve curve, int changed) {
    EllipticCurve m = curve.weierstrass();
    BigInteger[] n = {m.p(), m.a(), m.b(), m.basePoint().x(), m.basePoint().y(), m.order(), ONE};
    if (changed >= 0) {
      n[changed] = n[changed].add(TWO);
    }
    return EllipticCurve.matching(n[0], n[1], n[2], n[3], n[4], n[5], n[6]);
  }
}
