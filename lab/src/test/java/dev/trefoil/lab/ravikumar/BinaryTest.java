package dev.trefoil.lab.ravikumar;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.curve.Method;
import dev.trefoil.formula.Projection;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.bouncycastle.asn1.nist.NISTNamedCurves;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.bouncycastle.math.ec.ECFieldElement;
import org.bouncycastle.math.ec.ECPoint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BinaryTest {
  static List<BinaryCurve> curves() {
    return BinaryCurve.nist();
  }

  private static List<BinaryField> implementations(BigInteger polynomial) {
    List<BinaryField> all = new ArrayList<>();
    for (int bits : List.of(8, 16, 32, 64)) {
      for (ProductMethod multiplier : ProductMethod.values()) {
        boolean extended = multiplier == ProductMethod.CARRYLESS;
        InversionMethod inversion =
            multiplier.compareTo(ProductMethod.COMB_4) >= 0
                ? InversionMethod.ITOH_TSUJII
                : InversionMethod.EUCLID;
        all.add(
            new BinaryField(polynomial, new WordMachine(bits, extended), multiplier, inversion));
      }
    }
    return all;
  }

  @ParameterizedTest
  @ValueSource(strings = {"B-163", "B-233", "B-283", "B-409", "B-571"})
  void everyAlgorithmAtEveryWordSizeAgreesWithBouncyCastle(String name) {
    BinaryCurve curve = BinaryCurve.named(name);
    var theirs = NISTNamedCurves.getByName(name).getCurve();
    int m = curve.degree();
    Random random = new Random(m);
    List<BigInteger> values =
        List.of(
            ONE,
            TWO.pow(m - 1),
            TWO.pow(m).subtract(ONE),
            new BigInteger(m, random),
            new BigInteger(m, random));
    for (BinaryField field : implementations(curve.polynomial())) {
      for (BigInteger a : values) {
        ECFieldElement x = theirs.fromBigInteger(a);
        assertThat(field.toBigInteger(field.square(field.of(a))))
            .isEqualTo(x.square().toBigInteger());
        assertThat(field.toBigInteger(field.invert(field.of(a))))
            .isEqualTo(x.invert().toBigInteger());
        for (BigInteger b : values) {
          assertThat(field.toBigInteger(field.multiply(field.of(a), field.of(b))))
              .isEqualTo(x.multiply(theirs.fromBigInteger(b)).toBigInteger());
        }
      }
    }
  }

  @Test
  void theFieldOfAesHasItsPublishedProductAndAllItsInverses() {
    for (BinaryField field : implementations(BigInteger.valueOf(0x11b))) {
      long[] product =
          field.multiply(field.of(BigInteger.valueOf(0x57)), field.of(BigInteger.valueOf(0x83)));
      assertThat(field.toBigInteger(product)).isEqualTo(0xc1);
      for (int a = 1; a < 256; a++) {
        long[] element = field.of(BigInteger.valueOf(a));
        assertThat(field.multiply(element, field.invert(element))).containsExactly(1);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("curves")
  void multiplesAgreeWithBouncyCastle(BinaryCurve curve) {
    X9ECParameters theirs = NISTNamedCurves.getByName(curve.name());
    assertThat(curve.order()).isEqualTo(theirs.getN());
    assertThat(theirs.getH()).isEqualTo(curve.cofactor());
    assertThat(curve.b()).isEqualTo(theirs.getCurve().getB().toBigInteger());
    BigInteger n = curve.order();
    BigInteger k = new BigInteger(curve.degree(), new Random(1));
    for (Projection projection : List.of(Projection.AFFINE, Projection.LOPEZ_DAHAB)) {
      for (Method method : curve.degree() == 163 ? List.of(Method.values()) : List.of(Method.NAF)) {
        BinaryGroup group = new BinaryGroup(curve, projection, method);
        for (BigInteger scalar : List.of(ZERO, TWO.negate(), k, n, n.add(TWO))) {
          assertThat(group.multiplyVartime(curve.basePoint(), scalar))
              .isEqualTo(ours(theirs.getG().multiply(scalar)));
        }
      }
    }
  }

  private static BinaryPoint ours(ECPoint point) {
    ECPoint p = point.normalize();
    return p.isInfinity()
        ? BinaryPoint.INFINITY
        : new BinaryPoint(p.getXCoord().toBigInteger(), p.getYCoord().toBigInteger());
  }

  @ParameterizedTest
  @EnumSource(names = {"AFFINE", "LOPEZ_DAHAB"})
  void pointsOffTheCurveOrOutsideTheGroupAreRefused(Projection projection) {
    BinaryGroup group = new BinaryGroup(BinaryCurve.named("sect163k1"), projection, Method.LTR);
    BinaryPoint orderTwo = new BinaryPoint(ZERO, ONE);
    assertThat(group.add(orderTwo, orderTwo).isInfinity()).isTrue();
    assertThatThrownBy(() -> group.validated(orderTwo)).hasMessageContaining("outside");
    assertThatThrownBy(() -> group.validated(new BinaryPoint(ONE, TWO)))
        .hasMessageContaining("not on");
    assertThatThrownBy(() -> group.validated(BinaryPoint.INFINITY)).hasMessageContaining("not on");
  }
}
