package dev.trefoil.curve;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.valueOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.trefoil.engine.Engine;
import dev.trefoil.formula.Packing;
import dev.trefoil.formula.Projection;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every pair of points and every scalar, on every formula, against the affine law. */
class ToyCurvesTest {
  /** Has points of order 2 and 3. */
  private static final EllipticCurve COMPOSITE = EllipticCurve.dik(valueOf(47), valueOf(5));

  private static final EllipticCurve ORDER_28 = EllipticCurve.weierstrass(valueOf(23), ONE, ONE);

  static List<EllipticCurve> curves() {
    EllipticCurve toy = EllipticCurve.named("toy103");
    return List.of(toy, toy.weierstrass(), COMPOSITE, ORDER_28);
  }

  private static List<Engine> engines(Method method) {
    List<Engine> engines = new ArrayList<>();
    for (Projection projection : Projection.values()) {
      engines.add(Engine.sequential(new Strategy(projection, method)));
    }
    engines.add(
        Engine.sequential(new Strategy(Projection.HOMOGENEOUS, method, Packing.THREE_LEVEL)));
    return engines;
  }

  @Test
  void theCurvesHaveTheAwkwardPoints() {
    assertThat(AffineLaw.points(COMPOSITE).size() % 6).isZero();
    assertThat(AffineLaw.points(ORDER_28)).hasSize(28);
  }

  /** The same point with Z = 7, so that a wrong power of Z shows. */
  static Point disguised(Point point, Projection projection) {
    if (point.isInfinity() || projection == Projection.AFFINE) {
      return point;
    }
    BigInteger z = valueOf(7);
    BigInteger p = point.curve().p();
    return new Point(
        point.curve(),
        projection,
        point.x().multiply(z.pow(projection.xWeight())).mod(p),
        point.y().multiply(z.pow(projection.yWeight())).mod(p),
        z);
  }

  @ParameterizedTest
  @MethodSource("curves")
  void everyPairOfPoints(EllipticCurve curve) {
    List<Point> points = AffineLaw.points(curve);
    List<Engine> engines = engines(Method.NAF);
    engines.add(Engine.tuned());
    for (Engine engine : engines) {
      Projection projection = engine.twice(points.get(1)).projection();
      for (Point plain : points) {
        Point left = disguised(plain, projection);
        Point doubled = AffineLaw.add(plain, plain);
        assertEquals(doubled, engine.twice(left));
        assertEquals(AffineLaw.add(doubled, plain), engine.triple(left));
        for (Point right : points) {
          assertEquals(AffineLaw.add(plain, right), engine.add(left, disguised(right, projection)));
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("curves")
  void everyScalar(EllipticCurve curve) {
    List<Point> points = AffineLaw.points(curve);
    List<Engine> engines = new ArrayList<>(List.of(Engine.tuned()));
    for (Method method : Method.values()) {
      engines.addAll(engines(method));
    }
    // In a group of prime order, all finite points behave alike.
    for (Point point : curve.hasOrder() ? points.subList(0, 3) : points) {
      Point expected = curve.infinity();
      for (int k = 0; k <= points.size() + 1; k++) {
        for (Engine engine : engines) {
          assertEquals(expected, engine.multiply(point, valueOf(k)));
          if (k % 8 == 1) {
            assertEquals(expected.negate(), engine.multiply(point, valueOf(-k)));
          }
        }
        expected = AffineLaw.add(expected, point);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("curves")
  void theMapToWeierstrassFormKeepsSums(EllipticCurve curve) {
    List<Point> points = AffineLaw.points(curve);
    for (Point point : points) {
      Point other = points.get(2);
      Point mapped = AffineLaw.add(curve.toWeierstrass(point), curve.toWeierstrass(other));
      assertEquals(AffineLaw.add(point, other), curve.fromWeierstrass(mapped));
    }
  }
}
