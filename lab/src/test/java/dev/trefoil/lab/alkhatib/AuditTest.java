package dev.trefoil.lab.alkhatib;

import static dev.trefoil.support.Meter.NONE;
import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.bouncycastle.math.ec.ECCurve;
import org.junit.jupiter.api.Test;

class AuditTest {
  private static Map<String, String> audit(AuditedCurve subject) {
    return Audit.of(subject, 10, NONE).rows().stream()
        .collect(toMap(row -> row.get(0), row -> (row.get(1) + " " + row.get(2)).strip()));
  }

  private static EllipticCurve curve(long p, long a, long b) {
    return EllipticCurve.weierstrass(
        BigInteger.valueOf(p), BigInteger.valueOf(a), BigInteger.valueOf(b));
  }

  @Test
  void explainsTheMainPapersParameters() {
    Map<String, String> found = audit(AuditedCurve.alkhatib());
    BigInteger order =
        BigInteger.valueOf(12L * 4887053).multiply(new BigInteger("3037844091452741"));
    assertThat(found)
        .containsEntry(
            "order",
            "" + AuditedCurve.alkhatib().hints().stream().reduce(order, BigInteger::multiply))
        .containsEntry("base point", "ok G is on the curve");
    assertThat(found.get("claimed order"))
        .startsWith("wrong nG is not")
        .contains("brainpoolP256r1");
    assertThat(found.get("3DIK form")).contains("3 divides");
    assertThat(found.get("security")).startsWith("weak").contains("57.3 bits");
  }

  /** SafeCurves gives 127.8 and 120.3 bits for P-256, and 127.0 for secp256k1. */
  @Test
  void ratesStandardCurves() {
    assertThat(audit(AuditedCurve.of(EllipticCurve.named("P-256"))))
        .containsEntry("claimed order", "ok G has order n")
        .containsEntry("cofactor", "ok 1, beside a prime of 256 bits")
        .containsEntry("embedding degree", "ok above 10000")
        .containsEntry("twist security", "ok 120.3 bits, by Pollard's rho")
        .containsEntry("security", "ok 127.8 bits, by Pollard's rho");
    assertThat(audit(AuditedCurve.of(EllipticCurve.named("dik256k1"))))
        .containsEntry("order's source", "complex multiplication")
        .containsEntry("security", "ok 127.0 bits, by Pollard's rho");
  }

  @Test
  void findsACofactorFromTheSubgroupsOrder() {
    ECCurve known = ECNamedCurveTable.getByName("secp128r2").getCurve();
    EllipticCurve curve =
        EllipticCurve.weierstrass(
            known.getField().getCharacteristic(),
            known.getA().toBigInteger(),
            known.getB().toBigInteger());
    assertThat(audit(new AuditedCurve(curve, List.of(), known.getOrder(), List.of())))
        .containsEntry("cofactor", "ok 4, beside a prime of 126 bits");
  }

  @Test
  void saysUnknownAndBelievesNoClaim() {
    EllipticCurve p384 = EllipticCurve.named("P-384");
    EllipticCurve other = EllipticCurve.weierstrass(p384.p(), p384.a(), ONE);
    Map<String, String> found =
        audit(new AuditedCurve(other, List.of(ONE, ONE), p384.order(), List.of(p384.order())));
    assertThat(found.get("base point")).startsWith("wrong");
    for (String check : List.of("order", "cofactor", "anomalous", "twist security", "security")) {
      assertThat(found.get(check)).startsWith("unknown");
    }
    assertThat(audit(AuditedCurve.of(EllipticCurve.named("dik512"))).get("twist security"))
        .startsWith("unknown at most");
  }

  @Test
  void spotsAnomalousAndSupersingularCurves() {
    Map<String, String> anomalous = audit(AuditedCurve.of(curve(10007, 3, 198)));
    assertThat(anomalous.get("anomalous")).startsWith("weak");
    assertThat(anomalous.get("security")).startsWith("weak 0.0 bits, by Smart");

    BigInteger p =
        new BigInteger("1000000000000000000000000000000000000000000000000000000000005c71b", 16);
    Map<String, String> pairing = audit(AuditedCurve.of(EllipticCurve.weierstrass(p, ONE, ZERO)));
    assertThat(pairing).containsEntry("embedding degree", "weak 2");
    assertThat(pairing.get("security")).startsWith("weak 57.").contains("pairing");
  }

  @Test
  void judgesEveryPointAndClaimOnASmallCurve() {
    EllipticCurve curve = curve(23, 1, 1);
    for (int x = 0; x < 23; x++) {
      for (Point point : curve.pointWithX(BigInteger.valueOf(x), false).stream().toList()) {
        int order = 1;
        for (Point sum = point; !sum.isInfinity(); sum = curve.add(sum, point)) {
          order++;
        }
        for (int claim : List.of(2, 7, 28)) {
          List<BigInteger> g = List.of(point.x(), point.y());
          AuditedCurve subject = new AuditedCurve(curve, g, BigInteger.valueOf(claim), List.of());
          assertThat(audit(subject).get("claimed order"))
              .startsWith(claim == order ? "ok" : "wrong");
        }
      }
    }
  }

  @Test
  void checksHintsAndFactorsTheRestByLenstrasMethod() {
    AuditedCurve hinted =
        new AuditedCurve(curve(23, 1, 1), List.of(), null, List.of(BigInteger.valueOf(9)));
    assertThat(audit(hinted)).containsEntry("hint", "wrong 9 divides neither order");

    BigInteger n = BigInteger.valueOf(4887053).pow(2).multiply(new BigInteger("36454129097432892"));
    assertThat(new HintedFactoriser(List.of(), 25, NONE).of(n))
        .hasToString("2^2 * 3 * 4887053^2 * 3037844091452741");
  }
}
