package dev.trefoil.curve;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;
import static java.math.BigInteger.valueOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.trefoil.formula.Projection;
import java.math.BigInteger;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class EllipticCurveTest {
  private static final EllipticCurve TOY = EllipticCurve.dik(valueOf(103), valueOf(9));

  @Test
  void aCurvesOwnOperationsFollowTheAffineLawAndKeepTheProjection() {
    Point q = TOY.point(valueOf(4), valueOf(11));
    for (Projection projection : Projection.values()) {
      for (Point affine : AffineLaw.points(TOY)) {
        Point p = affine.in(projection);
        Point doubled = AffineLaw.add(affine, affine);
        assertThat(List.of(TOY.twice(p), TOY.triple(p), TOY.add(p, q)))
            .containsExactly(doubled, AffineLaw.add(doubled, affine), AffineLaw.add(affine, q))
            .allMatch(result -> result.isInfinity() || result.projection() == projection);
      }
    }
  }

  static List<String> names() {
    return EllipticCurve.names();
  }

  @ParameterizedTest
  @MethodSource("names")
  void namedCurvesPassTheChecksAndMatchTheStandards(String name) {
    EllipticCurve curve = EllipticCurve.named(name);
    Point g = curve.basePoint();
    assertThat(curve.withBasePoint(g.x(), g.y(), curve.order(), ONE)).isSameAs(curve);
    assertThat(curve.p().isProbablePrime(40)).isTrue();
    EllipticCurve model = curve.weierstrass();
    assertThat(curve.toWeierstrass(g)).isEqualTo(model.basePoint());
    if (curve.oid().isPresent()) {
      X9ECParameters standard =
          ECNamedCurveTable.getByOID(new ASN1ObjectIdentifier(curve.oid().get()));
      assertThat(
              EllipticCurve.matching(
                  standard.getCurve().getField().getCharacteristic(),
                  standard.getCurve().getA().toBigInteger(),
                  standard.getCurve().getB().toBigInteger(),
                  standard.getG().getAffineXCoord().toBigInteger(),
                  standard.getG().getAffineYCoord().toBigInteger(),
                  standard.getN(),
                  standard.getH()))
          .contains(model);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "p-256,P-256",
    "P256,P-256",
    "SECP256R1,P-256",
    "prime256v1,P-256",
    "NIST P-384,P-384",
    "1.3.132.0.10,secp256k1",
    "OID.1.3.132.0.35,P-521",
    "BRAINPOOLP256R1,brainpoolP256r1"
  })
  void aliases(String alias, String name) {
    assertThat(EllipticCurve.named(alias)).isSameAs(EllipticCurve.named(name)).hasToString(name);
  }

  @Test
  void refusalsGiveTheReason() {
    refused(() -> EllipticCurve.named(""), "Choose one of: dik256k1");
    refused(() -> EllipticCurve.dik(valueOf(105), TWO), "composite");
    refused(() -> EllipticCurve.dik(valueOf(3), TWO), "greater than 3");
    refused(() -> EllipticCurve.dik(ONE.shiftLeft(5000), TWO), "4096 bits");
    refused(() -> EllipticCurve.dik(valueOf(103), ZERO), "singular");
    refused(() -> EllipticCurve.dik(valueOf(103), valueOf(28)), "singular");
    refused(() -> EllipticCurve.weierstrass(valueOf(23), valueOf(-3), TWO), "singular");
    refused(() -> TOY.withBasePoint(valueOf(4), valueOf(12), valueOf(97), ONE), "not on the curve");
    refused(() -> TOY.withBasePoint(valueOf(4), valueOf(11), valueOf(101), ONE), "Wrong order");
    refused(() -> TOY.withBasePoint(valueOf(4), valueOf(11), valueOf(194), ONE), "odd prime");
    refused(() -> TOY.withBasePoint(valueOf(4), valueOf(11), valueOf(97), TWO), "Wrong cofactor");
    refused(() -> TOY.point(valueOf(107), valueOf(11)), "not on the curve");
    refused(TOY::order, "makes no keys");
    refused(() -> TOY.twice(EllipticCurve.named("toy199").basePoint()), "another curve");
  }

  /** 21 = 3 · 7 lies in Hasse's interval too, but the curve has 28 points. */
  @Test
  void aCofactorWithinHassesBoundIsStillChecked() {
    EllipticCurve curve = EllipticCurve.weierstrass(valueOf(23), ONE, ONE);
    refused(() -> curve.withBasePoint(valueOf(17), valueOf(3), valueOf(7), valueOf(3)), "cofactor");
    assertThat(curve.withBasePoint(valueOf(17), valueOf(3), valueOf(7), valueOf(4)).curveOrder())
        .isEqualTo(28);
  }

  @Test
  void thePapersApplicationHasAWrongOrder() {
    EllipticCurve brainpool = EllipticCurve.named("brainpoolP256r1");
    EllipticCurve curve = EllipticCurve.dik(brainpool.p(), brainpool.a());
    BigInteger y =
        new BigInteger(
            "17975565450374416187737142962966804355189179794523243669680403437612334109309");
    refused(() -> curve.withBasePoint(ONE, y, brainpool.order(), ONE), "Wrong order: n times");
  }

  /** Padma and others' curve, with answers from PARI/GP. */
  @Test
  void knownMultiples() {
    EllipticCurve curve = EllipticCurve.weierstrass(valueOf(2011), valueOf(9), valueOf(7));
    Point g = curve.point(valueOf(2010), valueOf(1600));
    assertThat(curve.multiply(g, valueOf(35))).hasToString("(1829, 926)");
    assertThat(curve.multiply(g, valueOf(1000))).hasToString("(1802, 1053)");
    assertThat(curve.isInverse(g, curve.multiply(g, valueOf(2026)))).isTrue();
    assertThat(curve.isInverse(g, g)).isFalse();
  }

  /** 96 = 2⁵ · 3, so square roots modulo 97 take several rounds. */
  @Test
  void findsEveryPointByItsX() {
    EllipticCurve curve = EllipticCurve.weierstrass(valueOf(97), TWO, valueOf(3));
    List<Point> points = AffineLaw.points(curve);
    int found = 0;
    for (int i = 0; i < 2 * 97; i++) {
      Point point = curve.pointWithX(valueOf(i / 2), i % 2 == 1).orElse(null);
      if (point != null) {
        assertThat(points).contains(point);
        assertThat(point.y().testBit(0)).isEqualTo(i % 2 == 1);
        found++;
      }
    }
    assertThat(found).isEqualTo(points.size() - 1);
  }

  private static void refused(ThrowingCallable call, String reason) {
    assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(reason);
  }
}
