package dev.trefoil.curve;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.engine.Engine;
import dev.trefoil.formula.Packing;
import dev.trefoil.formula.PointOperation;
import dev.trefoil.formula.Projection;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import org.bouncycastle.crypto.ec.CustomNamedCurves;
import org.bouncycastle.math.ec.ECPoint;
import org.junit.jupiter.api.Test;

class FullSizeTest {
  private static final EllipticCurve DIK = EllipticCurve.named("dik256k1");

  private static EllipticCurve randomCurve(Random random, boolean dik) {
    BigInteger p = EllipticCurve.named(random.nextBoolean() ? "brainpoolP256r1" : "P-224").p();
    BigInteger a = new BigInteger(256, random);
    return dik
        ? EllipticCurve.dik(p, a)
        : EllipticCurve.weierstrass(p, a, new BigInteger(256, random));
  }

  private static Point randomPoint(EllipticCurve curve, Random random) {
    return curve
        .pointWithX(new BigInteger(256, random).mod(curve.p()), random.nextBoolean())
        .orElseGet(() -> randomPoint(curve, random));
  }

  @Tag("slow")
  @Property(seed = "1", tries = 120)
  void formulasFollowTheAffineLaw(
      @ForAll long seed,
      @ForAll boolean dik,
      @ForAll Projection projection,
      @ForAll Packing packing) {
    Random random = new Random(seed);
    EllipticCurve curve = randomCurve(random, dik);
    Engine engine = Engine.sequential(new Strategy(projection, Method.NAF, packing));
    // Doubling first gives each point a full-size Z.
    Point left = engine.twice(randomPoint(curve, random));
    Point right = engine.twice(randomPoint(curve, random));
    Point doubled = AffineLaw.add(left, left);
    assertThat(engine.add(left, right)).isEqualTo(AffineLaw.add(left, right));
    assertThat(engine.twice(left)).isEqualTo(doubled);
    assertThat(engine.add(left, left.in(Projection.AFFINE))).isEqualTo(doubled);
    assertThat(engine.triple(left)).isEqualTo(AffineLaw.add(doubled, left));
    assertThat(engine.add(left, left.negate()).isInfinity()).isTrue();
  }

  @Tag("slow")
  @Property(seed = "2", tries = 40)
  void methodsFollowTheAffineLaw(
      @ForAll long seed,
      @ForAll boolean dik,
      @ForAll Projection projection,
      @ForAll Method method) {
    Random random = new Random(seed);
    Point point = randomPoint(randomCurve(random, dik), random);
    BigInteger k = new BigInteger(256, random);
    Point expected = point.curve().infinity();
    for (int i = k.bitLength() - 1; i >= 0; i--) {
      expected = AffineLaw.add(expected, expected);
      expected = k.testBit(i) ? AffineLaw.add(expected, point) : expected;
    }
    assertThat(Engine.sequential(new Strategy(projection, method)).multiply(point, k))
        .isEqualTo(expected);
    assertThat(Engine.tuned().multiply(point, k.negate())).isEqualTo(expected.negate());
  }

  @Tag("slow")
  @Property(seed = "3")
  void dik256k1IsSecp256k1(@ForAll Projection projection, @ForAll Method method) {
    BigInteger n = DIK.order();
    ECPoint g = CustomNamedCurves.getByName("secp256k1").getG();
    for (BigInteger k :
        List.of(ZERO, ONE, n.subtract(ONE), n, n.add(ONE), n.divide(BigInteger.valueOf(-7)))) {
      Point product =
          Engine.sequential(new Strategy(projection, method)).multiply(DIK.basePoint(), k);
      ECPoint expected = g.multiply(k).normalize();
      assertThat(Engine.tuned().multiply(DIK.basePoint(), k)).isEqualTo(product);
      assertThat(DIK.toWeierstrass(product))
          .isEqualTo(
              expected.isInfinity()
                  ? DIK.weierstrass().infinity()
                  : DIK.weierstrass()
                      .point(
                          expected.getXCoord().toBigInteger(),
                          expected.getYCoord().toBigInteger()));
    }
  }

  /** 119 is 1110111 in binary, 1000(−1)00(−1) in NAF, and 2³ · 3 · (2 · 3 − 1) − 1. */
  @Test
  void countsOperations() {
    assertThat(counts(Method.LTR)).containsExactly(6L, 5L, 0L, 6 * 14 + 5 * 16L);
    assertThat(counts(Method.RTL)).containsExactly(6L, 5L, 0L, 6 * 14 + 5 * 16L);
    assertThat(counts(Method.NAF)).containsExactly(7L, 2L, 0L, 7 * 14 + 2 * 16L);
    assertThat(counts(Method.LADDER)).startsWith(7L, 6L, 0L);
    assertThat(counts(Method.DOUBLE_BASE)).startsWith(4L, 2L, 2L);
  }

  private static List<Long> counts(Method method) {
    OperationCounts counts = new OperationCounts();
    Engine.sequential(new Strategy(Projection.HOMOGENEOUS, method), counts)
        .multiply(DIK.basePoint(), BigInteger.valueOf(119));
    return List.of(
        counts.of(PointOperation.DOUBLING),
        counts.of(PointOperation.ADDITION),
        counts.of(PointOperation.TRIPLING),
        counts.products());
  }

  @Test
  void tracesLevelsAndValues() {
    List<String> lines = new ArrayList<>();
    Point g = EllipticCurve.named("toy103").basePoint();
    Engine.sequential(Strategy.DEFAULT, operation -> lines.addAll(operation.trace())).twice(g);
    assertThat(lines)
        .startsWith("  level 1 (products)", "    XX = X1^2 = 16", "    YY = Y1^2 = 18")
        .endsWith("3DIK homogeneous doubling gives " + AffineLaw.add(g, g));
  }

  @Test
  void interruptionCancels() {
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> DIK.twice(DIK.basePoint()))
          .isInstanceOf(CancellationException.class);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }
}
