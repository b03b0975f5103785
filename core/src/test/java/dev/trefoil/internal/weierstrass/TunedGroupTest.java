package dev.trefoil.internal.weierstrass;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.valueOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.trefoil.curve.AffineLaw;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.internal.constants.ModularRoots;
import dev.trefoil.internal.group.AffinePoint;
import dev.trefoil.internal.group.Group;
import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.group.Verifier;
import dev.trefoil.testkit.Slow;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.bouncycastle.math.ec.ECCurve;
import org.bouncycastle.math.ec.ECPoint;
import org.bouncycastle.util.BigIntegers;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TunedGroupTest {
  /** The generated curves, and users' curves on the loop: a = 0, a = −3 and any a. */
  static List<EllipticCurve> curves() {
    List<EllipticCurve> curves = new ArrayList<>();
    EllipticCurve.names().stream().skip(1).map(EllipticCurve::named).forEach(curves::add);
    for (String name : List.of("secp160k1", "secp160r1", "brainpoolP160r1")) {
      X9ECParameters x9 = ECNamedCurveTable.getByName(name);
      ECCurve c = x9.getCurve();
      ECPoint g = x9.getG();
      curves.add(
          EllipticCurve.weierstrass(
                  c.getField().getCharacteristic(),
                  c.getA().toBigInteger(),
                  c.getB().toBigInteger())
              .withBasePoint(
                  g.getXCoord().toBigInteger(),
                  g.getYCoord().toBigInteger(),
                  x9.getN(),
                  x9.getH()));
    }
    return curves;
  }

  /** Each of those curves on scalar limbs, and the named ones in lanes too. */
  static List<Named<TunedGroup>> groups() {
    List<Named<TunedGroup>> groups = new ArrayList<>();
    for (EllipticCurve curve : curves()) {
      groups.add(Named.of(curve + ", scalar", TunedGroup.pinned(curve, false)));
      if (EllipticCurve.names().contains(curve.name())) {
        groups.add(Named.of(curve + ", lanes", TunedGroup.pinned(curve, true)));
      }
    }
    return groups;
  }

  static ECPoint oracle(EllipticCurve curve) {
    EllipticCurve m = curve.weierstrass();
    return new ECCurve.Fp(m.p(), m.a(), m.b(), m.order(), m.cofactor())
        .createPoint(m.basePoint().x(), m.basePoint().y());
  }

  @ParameterizedTest
  @MethodSource("groups")
  void agreesWithBouncyCastle(TunedGroup group) {
    EllipticCurve curve = group.curve();
    ECPoint g = oracle(curve);
    Random random = new Random(curve.hashCode());
    for (int i = 0; i < 6; i++) {
      BigInteger k = new BigInteger(600, random).mod(curve.order());
      BigInteger l = new BigInteger(600, random).mod(curve.order());
      Scalar u = group.scalars().ofVartime(k);
      Scalar v = group.scalars().ofVartime(l);
      ECPoint q = g.multiply(k);
      AffinePoint point = group.multiplyBase(u);
      assertThat(point.encode()).isEqualTo(q.getEncoded(false));
      assertThat(group.decode(q.getEncoded(true))).isEqualTo(point);
      assertThat(group.decode(q.getEncoded(false))).isEqualTo(point);
      assertThat(group.multiply(v, point).encodeCompressed())
          .isEqualTo(q.multiply(l).getEncoded(true));
      AffinePoint sum = group.sumOfProductsVartime(u, v, point);
      assertThat(sum.encode()).isEqualTo(q.add(q.multiply(l)).getEncoded(false));
      Scalar r = group.scalars().fromBytes(sum.x());
      for (Verifier verifier : List.of(group.verifier(point), group.prepare(point))) {
        assertThat(verifier.sumHasXVartime(u, v, r)).isTrue();
        assertThat(verifier.sumHasXVartime(v, u, r)).isFalse();
      }
    }
  }

  @ParameterizedTest
  @MethodSource("curves")
  void multiplesOfTheBaseAreTheSameBeforeAndAfterItsTable(EllipticCurve curve) {
    TunedGroup fresh = new TunedGroup(curve.weierstrass());
    ECPoint g = oracle(curve);
    BigInteger n = curve.order();
    List<BigInteger> scalars = List.of(valueOf(0), ONE, n.subtract(ONE), n.divide(valueOf(3)));
    for (int i = 0; i < TunedGroup.BEFORE_TABLE + scalars.size(); i++) {
      BigInteger k = scalars.get(i % scalars.size());
      assertThat(fresh.multiplyBase(fresh.scalars().ofVartime(k)).encode())
          .isEqualTo(g.multiply(k).getEncoded(false));
    }
  }

  /** These are where the last window's addition meets equal or opposite points. */
  @ParameterizedTest
  @MethodSource("groups")
  void scalarsNextToZeroAndTheOrder(TunedGroup group) {
    EllipticCurve curve = group.curve();
    AffinePoint base = AffinePoint.ofVartime(curve.basePoint());
    Point multiple = curve.infinity();
    for (int k = 0; k <= 66; k++) {
      Scalar scalar = group.scalars().ofVartime(valueOf(k));
      assertEquals(multiple, group.multiplyBase(scalar).toPointVartime(curve));
      assertEquals(multiple, group.multiply(scalar, base).toPointVartime(curve));
      assertEquals(multiple.negate(), group.multiplyBase(scalar.negate()).toPointVartime(curve));
      assertEquals(multiple.negate(), group.multiply(scalar.negate(), base).toPointVartime(curve));
      multiple = AffineLaw.add(multiple, curve.basePoint());
    }
  }

  /** The table's last addition doubles when k is twice its addend. */
  @ParameterizedTest
  @MethodSource("groups")
  void scalarsThatDoubleInTheLastRow(TunedGroup group) {
    EllipticCurve curve = group.curve();
    AffinePoint base = AffinePoint.ofVartime(curve.basePoint());
    int top = (curve.order().bitLength() - 1) / FixedBase.WIDTH * FixedBase.WIDTH;
    for (int digit = -63; digit <= 63; digit += 2) {
      Scalar k = group.scalars().ofVartime(valueOf(2 * digit).shiftLeft(top));
      assertEquals(group.multiply(k, base), group.multiplyBase(k));
    }
  }

  /** The ladder turns round at n/2, where its two points end up equal, and adds n or 2n to k. */
  @ParameterizedTest
  @MethodSource("groups")
  void scalarsWhereTheLadderChanges(TunedGroup group) {
    BigInteger n = group.curve().order();
    ECPoint g = oracle(group.curve());
    for (BigInteger near :
        List.of(n.shiftRight(1), ONE.shiftLeft(n.bitLength()).subtract(n), n.shiftRight(2))) {
      for (int i = -2; i <= 2; i++) {
        BigInteger k = near.add(valueOf(i));
        assertThat(group.multiply(group.scalars().ofVartime(k), group.base()).encode())
            .isEqualTo(g.multiply(k).getEncoded(false));
      }
    }
  }

  /** The ladder's last link divides by x. */
  @ParameterizedTest
  @MethodSource("groups")
  void pointsWithTheLeastX(TunedGroup group) {
    ECPoint g = oracle(group.curve());
    Random random = new Random(0);
    for (int x = 0; x < 3; x++) {
      for (Point point : group.curve().pointWithX(valueOf(x), x == 0).stream().toList()) {
        ECPoint expected = g.getCurve().createPoint(point.x(), point.y());
        for (BigInteger k :
            List.of(
                valueOf(0),
                ONE,
                valueOf(2),
                valueOf(3),
                valueOf(-1),
                valueOf(-2),
                new BigInteger(150, random))) {
          assertThat(
                  group
                      .multiply(group.scalars().ofVartime(k), AffinePoint.ofVartime(point))
                      .encode())
              .isEqualTo(expected.multiply(k).getEncoded(false));
        }
      }
    }
  }

  /** Equal, opposite and infinite operands, in different coordinates, and sums that cancel. */
  @ParameterizedTest
  @MethodSource("groups")
  void projectivePointsInEveryCase(TunedGroup group) {
    ECPoint g = oracle(group.curve());
    Scalar seven = group.scalars().ofVartime(valueOf(7));
    for (int i = -2; i <= 2; i++) {
      Scalar u = group.scalars().ofVartime(valueOf(7 * i));
      ProjectivePoint left = group.timesBase(u);
      assertThat(group.affine(group.times(seven, left)).encode())
          .isEqualTo(g.multiply(valueOf(49 * i)).getEncoded(false));
      for (int j = -2; j <= 2; j++) {
        Scalar v = group.scalars().ofVartime(valueOf(j));
        byte[] expected = g.multiply(valueOf(7 * (i + j))).getEncoded(false);
        assertThat(group.affine(group.plus(left, group.times(v, group.timesBase(seven)))).encode())
            .isEqualTo(expected);
        assertThat(group.sumOfProductsVartime(u, v, group.multiplyBase(seven)).encode())
            .isEqualTo(expected);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  @Slow
  void smallCombinationsOfTheEndomorphism(boolean lanes) {
    EllipticCurve curve = EllipticCurve.named("secp256k1");
    Group group = TunedGroup.pinned(curve, lanes);
    AffinePoint base = AffinePoint.ofVartime(curve.basePoint());
    BigInteger lambda = ModularRoots.cubeRootOfUnity(curve.order());
    for (int s = -64; s <= 64; s++) {
      for (int t = -64; t <= 64; t++) {
        Scalar k = group.scalars().ofVartime(lambda.multiply(valueOf(t)).add(valueOf(s)));
        assertEquals(group.multiplyBase(k), group.multiply(k, base));
      }
    }
  }

  static List<EllipticCurve> toys() {
    EllipticCurve order28 = EllipticCurve.weierstrass(valueOf(23), ONE, ONE);
    EllipticCurve order9 = EllipticCurve.weierstrass(valueOf(5), ONE, ONE);
    return List.of(
        EllipticCurve.named("toy103"),
        order28.withBasePoint(valueOf(17), valueOf(3), valueOf(7), valueOf(4)),
        order9.withBasePoint(valueOf(2), ONE, valueOf(3), valueOf(3)));
  }

  /** Covers sums that double or cancel on the way, and an x of n or more. */
  @ParameterizedTest
  @MethodSource("toys")
  void everyVerificationOnAToyCurve(EllipticCurve curve) {
    Group group = TunedGroup.of(curve);
    List<AffinePoint> multiples = multiples(curve);
    int n = multiples.size();
    for (int d : new int[] {1, 2, n - 1}) {
      AffinePoint q = multiples.get(d);
      List<Verifier> verifiers = List.of(group.verifier(q), group.prepare(q));
      for (int i = 0; i < n * n; i++) {
        Scalar u = group.scalars().ofVartime(valueOf(i / n));
        Scalar v = group.scalars().ofVartime(valueOf(i % n));
        AffinePoint sum = multiples.get((i / n + i % n * d) % n);
        assertEquals(sum, group.sumOfProductsVartime(u, v, q));
        Scalar r = group.scalars().fromBytes(sum.x());
        for (Verifier verifier : verifiers) {
          assertEquals(!sum.isInfinity(), verifier.sumHasXVartime(u, v, r));
          assertEquals(false, verifier.sumHasXVartime(u, v, r.add(group.scalars().ofVartime(ONE))));
        }
      }
    }
  }

  static List<EllipticCurve> allToys() {
    List<EllipticCurve> toys = new ArrayList<>(toys());
    toys.add(EllipticCurve.named("toy199"));
    toys.add(EllipticCurve.named("toy40351"));
    return toys;
  }

  @ParameterizedTest
  @MethodSource("allToys")
  void everyScalarOnAToyCurve(EllipticCurve curve) {
    Group group = TunedGroup.of(curve);
    List<AffinePoint> multiples = multiples(curve);
    for (int k = 0; k < multiples.size(); k++) {
      Scalar scalar = group.scalars().ofVartime(valueOf(k));
      assertEquals(multiples.get(k), group.multiplyBase(scalar));
      assertEquals(multiples.get(k), group.multiply(scalar, multiples.get(1)));
    }
  }

  private static List<AffinePoint> multiples(EllipticCurve curve) {
    List<AffinePoint> multiples = new ArrayList<>();
    Point point = curve.infinity();
    do {
      multiples.add(AffinePoint.ofVartime(point));
      point = AffineLaw.add(point, curve.basePoint());
    } while (!point.isInfinity());
    return multiples;
  }

  @ParameterizedTest
  @MethodSource("curves")
  void refusesPointsThatAreNotInTheGroup(EllipticCurve anyForm) {
    EllipticCurve curve = anyForm.weierstrass();
    Group group = TunedGroup.of(curve);
    byte[] changed = AffinePoint.ofVartime(curve.basePoint()).encode();
    changed[changed.length - 1] ^= 1;
    Point small = curve.infinity();
    for (int x = 0; small.isInfinity(); x++) {
      small = curve.pointWithX(valueOf(x), true).orElse(small);
    }
    int length = curve.fieldBytes();
    byte[] unreduced =
        AffinePoint.trusted(
                BigIntegers.asUnsignedByteArray(length, small.x().add(curve.p())),
                BigIntegers.asUnsignedByteArray(length, small.y()))
            .encode();
    for (byte[] bad :
        List.of(changed, unreduced, new byte[0], new byte[] {0}, new byte[] {4, 1, 1})) {
      assertThatIllegalArgumentException().isThrownBy(() -> group.decode(bad));
    }
  }

  @Test
  void refusesAPointOutsideTheSubgroup() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TunedGroup.of(toys().get(1)).decode(new byte[] {4, 4, 0}))
        .withMessageContaining("outside");
  }

  @ParameterizedTest
  @CsvSource({"P-256, false", "P-256, true", "secp256k1, false", "secp256k1, true"})
  void withholdsAResultThatLeftTheCurve(String name, boolean lanes) {
    Group group = TunedGroup.pinned(EllipticCurve.named(name), lanes);
    byte[] one = BigIntegers.asUnsignedByteArray(32, ONE);
    Scalar k = group.scalars().ofVartime(valueOf(12345));
    assertThatIllegalStateException()
        .isThrownBy(() -> group.multiply(k, AffinePoint.trusted(one, one)));
  }
}
