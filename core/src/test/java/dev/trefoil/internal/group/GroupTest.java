package dev.trefoil.internal.group;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.valueOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.trefoil.curve.AffineLaw;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.curve.Strategy;
import dev.trefoil.engine.Engine;
import dev.trefoil.internal.weierstrass.TunedGroup;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.bouncycastle.util.BigIntegers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every engine's group owes the schemes, on 7 of the 28 points of a curve modulo 23. */
class GroupTest {
  private static final HexFormat HEX = HexFormat.of();

  static Stream<Group> groups() {
    EllipticCurve curve = based(23, 1, 1, 17, 3, 7, 4);
    return Stream.of(Engine.tuned(), Engine.sequential(Strategy.DEFAULT))
        .map(engine -> on(engine, curve));
  }

  private static Group on(Engine engine, EllipticCurve curve) {
    return engine.equals(Engine.tuned())
        ? TunedGroup.of(curve)
        : new PointGroup(curve, engine::multiply, engine::add);
  }

  private static List<Point> multiples(Group group) {
    Point base = group.curve().basePoint();
    return Stream.iterate(group.curve().infinity(), point -> AffineLaw.add(point, base))
        .limit(7)
        .toList();
  }

  private static Scalar scalar(Group group, int value) {
    return group.scalars().ofVartime(valueOf(value));
  }

  @ParameterizedTest
  @MethodSource("groups")
  void exactlyTheFinitePointsOfTheGroupDecode(Group group) {
    List<String> expected = new ArrayList<>();
    for (Point point : multiples(group).subList(1, 7)) {
      expected.add("04%02x%02x %s".formatted(point.x(), point.y(), point));
      expected.add("%02x%02x %s".formatted(2 + point.y().intValue() % 2, point.x(), point));
    }
    List<String> decoded = new ArrayList<>();
    for (int x = 0; x < 46; x++) {
      for (int other = 0; other < 46; other++) {
        for (byte[] encoded :
            List.of(new byte[] {4, (byte) x, (byte) other}, new byte[] {(byte) other, (byte) x})) {
          try {
            Point point = group.decode(encoded).toPointVartime(group.curve());
            decoded.add(HEX.formatHex(encoded) + " " + point);
          } catch (IllegalArgumentException refused) {
            // It is not listed.
          }
        }
      }
    }
    assertThat(decoded).containsExactlyInAnyOrderElementsOf(expected);
  }

  @ParameterizedTest
  @MethodSource("groups")
  void aRefusedPointIsToldWhy(Group group) {
    Map.of(
            "", "is empty",
            "00", "infinity",
            "041104", "not on the curve custom-5",
            "0202", "not on the curve custom-5",
            "040400", "outside",
            "0000", "04 and 2 bytes, or 02 or 03 and 1; this is 00 and 1.",
            "ff", "this is ff and 0.",
            "031103", "this is 03 and 2.",
            "04110300", "this is 04 and 3.")
        .forEach(
            (hex, why) ->
                assertThatIllegalArgumentException()
                    .isThrownBy(() -> group.decode(HEX.parseHex(hex)))
                    .withMessageContaining(why));
  }

  /** By PARI, the group of y² = x³ + 3 modulo 43 is Z7 × Z7: 7P = ∞ says nothing of P. */
  @Test
  void aCurveWithOtherPointsOfTheSameOrderHasNoGroup() {
    EllipticCurve square = based(43, 0, 3, 1, 2, 7, 7);
    assertThat(AffineLaw.points(square))
        .hasSize(49)
        .allMatch(point -> square.multiply(point, valueOf(7)).isInfinity());
    for (Engine engine : List.of(Engine.tuned(), Engine.sequential(Strategy.DEFAULT))) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> on(engine, square))
          .withMessageContaining("n divides both h and p - 1");
    }
  }

  @Test
  void eitherDivisorAloneIsHarmless() {
    for (EllipticCurve curve :
        List.of(based(47, 1, 8, 41, 31, 7, 7), based(29, 1, 10, 26, 3, 7, 4))) {
      Group group = TunedGroup.of(curve);
      assertThat(AffineLaw.points(curve).stream().filter(point -> decodes(group, point)))
          .hasSize(6);
    }
  }

  private static boolean decodes(Group group, Point point) {
    try {
      return !group.decode(AffinePoint.ofVartime(point).encode()).isInfinity();
    } catch (IllegalArgumentException refused) {
      return false;
    }
  }

  private static EllipticCurve based(long p, long a, long b, long x, long y, long n, long h) {
    return EllipticCurve.weierstrass(valueOf(p), valueOf(a), valueOf(b))
        .withBasePoint(valueOf(x), valueOf(y), valueOf(n), valueOf(h));
  }

  /** The tuned engine holds a coordinate of this field in 30 bits, and its encoding has 32. */
  @Test
  void bitsAboveTheFieldAreNotIgnored() {
    Group group = TunedGroup.of(based(268_435_459, 1, 19, 59_334_955, 226_665_434, 268_450_381, 1));
    byte[] good = AffinePoint.ofVartime(group.curve().basePoint()).encode();
    assertThat(group.decode(good).encode()).isEqualTo(good);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> group.decode(new byte[2]))
        .withMessageContaining("04 and 8 bytes");
    for (int top : new int[] {1, 5}) {
      byte[] changed = good.clone();
      changed[top] |= (byte) 0x80;
      assertThatIllegalArgumentException()
          .isThrownBy(() -> group.decode(changed))
          .withMessageStartingWith("The point is not on the curve custom");
    }
  }

  @ParameterizedTest
  @MethodSource("groups")
  void everySumAndEveryVerification(Group group) {
    List<Point> multiples = multiples(group);
    List<AffinePoint> elements = multiples.stream().map(AffinePoint::ofVartime).toList();
    AffinePoint q = elements.get(2);
    List<Verifier> verifiers = List.of(group.verifier(q), group.prepare(q));
    for (int u = 0; u < 7; u++) {
      assertEquals(elements.get((7 - u) % 7), group.negate(elements.get(u)));
      for (int v = 0; v < 7; v++) {
        assertEquals(elements.get((u + v) % 7), group.addVartime(elements.get(u), elements.get(v)));
        assertEquals(elements.get(u * v % 7), group.multiply(scalar(group, u), elements.get(v)));
        assertEquals(
            elements.get((u + v) % 7),
            group.sumOfProductsVartime(scalar(group, u), scalar(group, 1), elements.get(v)));
        Point sum = multiples.get((u + 2 * v) % 7);
        for (int r = 0; r < 7; r++) {
          for (Verifier verifier : verifiers) {
            assertEquals(
                !sum.isInfinity() && sum.x().intValue() % 7 == r,
                verifier.sumHasXVartime(scalar(group, u), scalar(group, v), scalar(group, r)));
          }
        }
      }
    }
  }

  @Test
  void anElementShowsItsCoordinatesOnlyWhenAsked() {
    AffinePoint element = AffinePoint.trusted(new byte[] {1, 2}, new byte[] {4, 5});
    AffinePoint other = AffinePoint.trusted(new byte[] {1, 2}, new byte[] {4, 6});
    assertThat(element).isNotEqualTo(other).isNotEqualTo("").doesNotHaveSameHashCodeAs(other);
    assertThat(element.encodeCompressed()).containsExactly(3, 1, 2);
    assertThat(AffinePoint.INFINITY.encodeCompressed()).containsExactly(0);
    assertThat(element).hasToString("Element[hidden]");
  }

  @Test
  void scalarsFollowBigInteger() {
    BigInteger n = valueOf(97);
    ScalarField field = new ScalarField(n);
    Scalar five = field.ofVartime(valueOf(5));
    for (int i = 1; i < 97; i++) {
      BigInteger value = valueOf(i);
      Scalar k = field.fromBytes(new byte[] {(byte) i});
      assertEquals(i > 48, k.isHigh());
      assertEquals(i == 92, k.add(five).isZero());
      assertThat(
              Stream.of(
                  k.negate(),
                  k.multiply(five),
                  k.invert(),
                  field.invertAll(new Scalar[] {five, k})[1]))
          .map(Scalar::toBigIntegerVartime)
          .containsExactly(
              valueOf(97 - i), valueOf(5 * i % 97), value.modInverse(n), value.modInverse(n));
    }
    assertThat(five).hasToString("Scalar[hidden]");
    assertEquals(7, field.bits());
  }

  @Test
  void everyBitDecidesWhetherAScalarIsInRange() {
    BigInteger n = EllipticCurve.named("P-256").order();
    ScalarField field = new ScalarField(n);
    for (int bit = 0; bit < 800; bit++) {
      BigInteger step = ONE.shiftLeft(bit);
      assertEquals(bit < 256, field.isInRange(BigIntegers.asUnsignedByteArray(step.setBit(0))));
      assertEquals(false, field.isInRange(BigIntegers.asUnsignedByteArray(n.add(step))));
      assertEquals(true, field.isInRange(n.subtract(ONE.shiftLeft(bit % 256)).toByteArray()));
    }
  }

  @Test
  void aRandomScalarIsTheFirstCandidateInRangeAndItsBytesAreWiped() {
    List<byte[]> drawn = new ArrayList<>();
    SecureRandom scripted =
        new SecureRandom() {
          @Override
          public void nextBytes(byte[] bytes) {
            ByteBuffer.wrap(bytes)
                .putShort((short) new int[] {0, 8191, 0xe000 + 8190}[drawn.size()]);
            drawn.add(bytes);
          }
        };
    assertThat(new ScalarField(valueOf(8191)).random(scripted).toBigIntegerVartime())
        .isEqualTo(8190);
    assertThat(drawn.get(2)).containsOnly(0);
  }

  /** The candidates for x are r and r + n, and r + n = p must not pass for 0. */
  @Test
  void anXOfZeroIsNotAnXOfP() {
    EllipticCurve curve = EllipticCurve.named("P-256");
    Group group = TunedGroup.of(curve);
    Verifier verifier = group.verifier(group.decode(HEX.parseHex("02" + "00".repeat(32))));
    Scalar zero = scalar(group, 0);
    Scalar one = scalar(group, 1);
    assertEquals(true, verifier.sumHasXVartime(zero, one, zero));
    assertEquals(false, verifier.sumHasXVartime(zero, one, group.scalars().ofVartime(curve.p())));
  }

  @Test
  void infinityHasNoX() {
    Group group = TunedGroup.of(EllipticCurve.named("toy103"));
    AffinePoint base = group.multiplyBase(scalar(group, 1));
    for (Verifier verifier : List.of(group.verifier(base), group.prepare(base))) {
      for (int u = 0; u < 97; u++) {
        assertEquals(
            false, verifier.sumHasXVartime(scalar(group, u), scalar(group, -u), scalar(group, 1)));
      }
    }
  }
}
