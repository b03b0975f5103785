package dev.trefoil.lab.amdahl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Method;
import dev.trefoil.curve.Point;
import dev.trefoil.curve.Strategy;
import dev.trefoil.engine.Engine;
import dev.trefoil.formula.LevelRunner;
import dev.trefoil.formula.Packing;
import dev.trefoil.formula.PointOperation;
import dev.trefoil.formula.Projection;
import dev.trefoil.internal.formulas.Evaluation;
import dev.trefoil.internal.formulas.Formulas;
import dev.trefoil.internal.formulas.Schedule;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class OneMultiplierTest {
  private static final int CHAIN = 12;

  static Stream<Arguments> everySchedule() {
    List<Arguments> all = new ArrayList<>();
    for (String curve : List.of("dik256k1", "dik384", "dik512")) {
      for (Projection projection : EnumSet.complementOf(EnumSet.of(Projection.AFFINE))) {
        for (Packing packing : Packing.values()) {
          for (PointOperation operation : PointOperation.values()) {
            Strategy strategy = new Strategy(projection, Method.NAF, packing);
            all.add(Arguments.of(EllipticCurve.named(curve), strategy, operation));
          }
        }
      }
    }
    return all.stream();
  }

  private static List<BigInteger> coordinates(Point point) {
    return List.of(point.projectiveX(), point.projectiveY(), point.projectiveZ());
  }

  /** Each result is the next operand, so the limbs reach the sizes that the formula leaves. */
  @ParameterizedTest
  @MethodSource("everySchedule")
  void everyCoordinateIsTheInterpreters(
      EllipticCurve curve, Strategy strategy, PointOperation operation) {
    Schedule schedule =
        Formulas.schedule(curve.form(), strategy.projection(), operation, strategy.packing());
    OneMultiplier one = new OneMultiplier(curve, strategy);
    Engine engine = Engine.sequential(strategy);
    Point g = curve.basePoint().in(strategy.projection());
    Point far = Engine.tuned().multiply(g, new BigInteger(250, new Random(1)));
    Point second = engine.triple(far);
    for (Point first : List.of(g, engine.twice(far), second, second.negate())) {
      List<BigInteger> expected = coordinates(first);
      long[][] point = one.load(first);
      for (int i = 0; i < CHAIN; i++) {
        List<BigInteger> inputs =
            Stream.concat(expected.stream(), coordinates(second).stream())
                .limit(schedule.formula().inputs().size())
                .toList();
        expected =
            new Evaluation(schedule, curve.p(), curve.a(), curve.b(), inputs)
                .run(LevelRunner.SEQUENTIAL);
        long[][] result = one.load(g);
        one.run(operation, result, point, one.load(second));
        point = result;
        assertThat(one.store(point)).isEqualTo(expected);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("everySchedule")
  void bothTimedChainsReachTheMultipleThatTheTunedEngineGives(
      EllipticCurve curve, Strategy strategy, PointOperation operation) {
    long multiple =
        switch (operation) {
          case DOUBLING -> 2 * 8;
          case ADDITION -> 2 + 3 * 4;
          case TRIPLING -> 2 * 27;
        };
    List<List<BigInteger>> ends =
        new FormulaChains(curve, strategy, operation).runInLanes(3).runOnOneMultiplier(3).ends();
    assertThat(ends.get(0)).isEqualTo(ends.get(1));
    int power = strategy.projection() == Projection.JACOBIAN ? 2 : 1;
    BigInteger scale = ends.get(0).get(2).pow(power).modInverse(curve.p());
    assertThat(ends.get(0).get(0).multiply(scale).mod(curve.p()))
        .isEqualTo(Engine.tuned().multiply(curve.basePoint(), BigInteger.valueOf(multiple)).x());
  }

  @Test
  void whatIsNotCompiledIsRefused() {
    Strategy affine = new Strategy(Projection.AFFINE, Method.NAF);
    assertThatThrownBy(() -> new OneMultiplier(EllipticCurve.named("dik256k1"), affine))
        .hasMessageContaining("projective");
    for (String name : List.of("toy103", "secp256k1")) {
      assertThatThrownBy(() -> new OneMultiplier(EllipticCurve.named(name), Strategy.DEFAULT))
          .hasMessageContaining("dik256k1");
    }
  }
}
