package dev.trefoil.curve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.trefoil.formula.LevelRunner;
import dev.trefoil.formula.Packing;
import dev.trefoil.formula.Projection;
import dev.trefoil.internal.lanes.LaneFormulas;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The lanes engine against the sequential one, coordinate for coordinate. */
class LaneArithmeticTest {
  private static final EllipticCurve CURVE = EllipticCurve.named("dik256k1");

  private static ScheduledArithmetic on(
      LevelRunner runner, EllipticCurve curve, Strategy strategy, OperationListener listener) {
    return new ScheduledArithmetic(curve, strategy, runner, listener);
  }

  static Stream<Strategy> strategies() {
    return Stream.of(Method.values())
        .flatMap(
            method ->
                Stream.concat(
                    Stream.of(Packing.values())
                        .map(packing -> new Strategy(Projection.HOMOGENEOUS, method, packing)),
                    Stream.of(Projection.LOPEZ_DAHAB, Projection.JACOBIAN)
                        .map(projection -> new Strategy(projection, method))));
  }

  /** Multiples of n pass through infinity, and those next to them add equal or opposite points. */
  @ParameterizedTest
  @MethodSource("strategies")
  void multipliesAsTheSequentialEngineDoes(Strategy strategy) {
    for (String name : List.of("dik256k1", "dik384", "dik512")) {
      EllipticCurve curve = EllipticCurve.named(name);
      List<BigInteger> scalars =
          new ArrayList<>(List.of(new BigInteger(200, new Random(name.hashCode()))));
      for (int i = -3; i <= 3; i++) {
        scalars.add(BigInteger.valueOf(i));
        if (curve.equals(CURVE)) {
          scalars.add(curve.order().add(BigInteger.valueOf(i)));
          scalars.add(curve.order().multiply(BigInteger.valueOf(6)).add(BigInteger.valueOf(i)));
        }
      }
      for (BigInteger k : scalars) {
        OperationCounts expected = new OperationCounts();
        OperationCounts counted = new OperationCounts();
        assertEquals(
            on(LevelRunner.SEQUENTIAL, curve, strategy, expected).multiply(curve.basePoint(), k),
            on(LaneFormulas.RUNNER, curve, strategy, counted).multiply(curve.basePoint(), k));
        assertEquals(expected.toString(), counted.toString());
      }
    }
  }

  @Test
  void aTraceShowsTheSameValues() {
    List<List<String>> traces = new ArrayList<>();
    List<List<BigInteger>> results = new ArrayList<>();
    for (LevelRunner runner : List.of(LevelRunner.SEQUENTIAL, LaneFormulas.RUNNER)) {
      List<Operation> operations = new ArrayList<>();
      ScheduledArithmetic law = on(runner, CURVE, Strategy.DEFAULT, operations::add);
      Point twice = law.twice(CURVE.basePoint());
      Point last = law.triple(law.add(law.add(twice, twice), CURVE.basePoint()));
      traces.add(operations.stream().flatMap(operation -> operation.trace().stream()).toList());
      results.add(List.of(last.projectiveX(), last.projectiveY(), last.projectiveZ()));
    }
    assertThat(traces.get(1)).isNotEmpty().isEqualTo(traces.get(0));
    assertThat(results.get(1)).isEqualTo(results.get(0));
  }

  @Test
  void saysWhatItCannotRun() {
    assertThatThrownBy(
            () ->
                on(
                    LaneFormulas.RUNNER,
                    EllipticCurve.named("P-256"),
                    Strategy.DEFAULT,
                    OperationListener.NONE))
        .hasMessageContaining("dik256k1, dik384 and dik512");
    assertThatThrownBy(
            () ->
                on(
                    LaneFormulas.RUNNER,
                    CURVE,
                    new Strategy(Projection.AFFINE, Method.NAF),
                    OperationListener.NONE))
        .hasMessageContaining("Choose homogeneous");
  }
}
