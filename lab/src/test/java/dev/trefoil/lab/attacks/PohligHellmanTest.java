package dev.trefoil.lab.attacks;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.lab.arithmetic.PointList;
import dev.trefoil.support.Meter;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PohligHellmanTest {
  private final PohligHellman solver = new PohligHellman(2, 1, Meter.NONE);

  private static BigInteger big(long value) {
    return BigInteger.valueOf(value);
  }

  /** The first group is cyclic, and the second is Z/2 × Z/12, where some pairs have no answer. */
  @ParameterizedTest
  @CsvSource({"1,1,28", "-1,0,24"})
  void everyPairOnAToyCurveAgreesWithASearch(int a, int b, int count) {
    EllipticCurve curve = EllipticCurve.weierstrass(big(23), big(a).mod(big(23)), big(b));
    List<Point> points =
        Stream.concat(Stream.of(curve.infinity()), PointList.finite(curve)).toList();
    for (Point g : points) {
      List<Point> multiples =
          IntStream.range(0, count).mapToObj(k -> curve.multiply(g, big(k))).toList();
      for (Point q : points) {
        assertThat(solver.solve(g, q, big(count)).map(found -> found.k().intValue()).orElse(-1))
            .isEqualTo(multiples.indexOf(q));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 22, 23, 29, 34})
  void solvesChallengesOfPrimeOrder(int bits) {
    LogarithmChallenge made = LogarithmChallenge.of(bits, bits);
    assertThat(solver.solve(made.base(), made.target(), made.order()).orElseThrow().k())
        .isEqualTo(made.answer());
  }

  @Test
  void solvesOnALargeFieldWithASmoothOrder() {
    BigInteger l = big(16_777_259);
    BigInteger count =
        Stream.iterate(l.pow(2).multiply(big(81)).shiftLeft(40), c -> c.add(l.pow(2).shiftLeft(40)))
            .filter(c -> c.subtract(ONE).isProbablePrime(64))
            .findFirst()
            .orElseThrow();
    EllipticCurve curve = EllipticCurve.weierstrass(count.subtract(ONE), ONE, ZERO);
    Point g = PointList.finite(curve).skip(3).findFirst().orElseThrow();
    BigInteger k = new BigInteger(80, new Random(1));
    PohligHellman.Solution found = solver.solve(g, curve.multiply(g, k), count).orElseThrow();
    assertThat(found.k()).isEqualTo(k);
    assertThat(found.parts())
        .anyMatch(part -> part.method().equals("rho") && part.factor().exponent() == 2);
  }

  /** The curve's group is Z/l × Z/l, and PARI/GP's Weil pairing shows the points independent. */
  @Test
  void rhoGivesUpOnAPointOutsideTheSubgroup() {
    BigInteger l = big(4_194_419);
    EllipticCurve curve = EllipticCurve.weierstrass(big(17593154941981L), ZERO, big(18));
    Point g = curve.point(big(3320543945299L), big(8309415319232L));
    Point q = curve.point(big(3081738579936L), big(6712367018027L));
    assertThat(solver.solve(g, q, l)).isEmpty();
  }

  @Test
  void refusesWhatCannotFinishAndAWrongOrder() {
    EllipticCurve curve = EllipticCurve.named("dik256k1");
    Point g = curve.basePoint();
    assertThatThrownBy(() -> solver.solve(g, curve.twice(g), curve.order()))
        .hasMessageContaining("256 bits; the limit is a prime factor of 56");
    assertThatThrownBy(() -> solver.solve(g, g, TWO)).hasMessageContaining("wrong order");
  }
}
