package dev.trefoil.jmh.parallel;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.curve.Strategy;
import dev.trefoil.engine.Engine;
import dev.trefoil.formula.PointOperation;
import dev.trefoil.formula.Projection;
import dev.trefoil.internal.constants.Choices;
import dev.trefoil.jmh.engines.StudyMessage;
import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.Results;
import dev.trefoil.jmh.harness.Timing;
import dev.trefoil.lab.amdahl.FormulaChains;
import dev.trefoil.study.StudyKey;
import dev.trefoil.support.Stopwatch;
import dev.trefoil.threads.EngineKind;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * One job in four lanes and on a rival. The two take turns in short slices, so that the machine's
 * drift meets both alike. JMH cannot do that, so they are timed in the command's own JVM.
 *
 * @param operation a formula, against one multiplier on limbs; or else a whole multiplication,
 *     against the sequential engine
 */
record LaneDuel(String curve, Strategy strategy, Optional<PointOperation> operation) {
  static final List<String> CURVES = List.of("dik256k1", "dik384", "dik512");

  /** The point operations in a slice, which makes it about as long as a multiplication. */
  static final int SLICE = 256;

  /** So many multiplications in lanes make a slice beside the sequential engine's one. */
  private static final int MULTIPLICATIONS = 16;

  static LaneDuel of(String curve, PointFormula formula) {
    return new LaneDuel(curve, formula.strategy(), Optional.of(formula.operation()));
  }

  static LaneDuel whole(String curve, Strategy strategy) {
    return new LaneDuel(curve, strategy, Optional.empty());
  }

  /** Returns every formula that lanes can run. */
  static List<PointFormula> formulas() {
    return PointFormula.all().stream().filter(f -> f.projection() != Projection.AFFINE).toList();
  }

  /** Returns NAF on every choice of those formulas. */
  static List<Strategy> strategies() {
    return formulas().stream().map(PointFormula::strategy).distinct().toList();
  }

  static List<LaneDuel> all() {
    List<LaneDuel> all = new ArrayList<>();
    for (String curve : CURVES) {
      formulas().forEach(formula -> all.add(of(curve, formula)));
      strategies().forEach(strategy -> all.add(whole(curve, strategy)));
    }
    return all;
  }

  Case lanes() {
    return on(EngineKind.LANES.id());
  }

  Case rival() {
    return on(operation.isPresent() ? "one-multiplier" : EngineKind.SEQUENTIAL.id());
  }

  private Case on(String engine) {
    return Case.of(LaneDuel.class, operation.map(Choices::id).orElse("multiplication"))
        .with("engine", engine)
        .with("curve", curve)
        .with("projection", strategy.projection())
        .with("schedule", strategy.packing());
  }

  /**
   * Adds a sample of each side for each iteration: the time of one operation in its median slice. A
   * run without warm-ups only tries itself out, and so gets slices of one operation.
   */
  void measure(Timing timing, Results results) {
    int count = timing.warmUps() == 0 ? 1 : operation.isPresent() ? SLICE : MULTIPLICATIONS;
    int rivalCount = operation.isPresent() ? count : 1;
    Duration time = Duration.ofMillis(timing.millis() * (operation.isPresent() ? 2L : 4L));
    try (Engine lanes = EngineKind.LANES.open(strategy)) {
      List<Supplier<Object>> slices =
          operation.map(each -> chains(each, count)).orElseGet(() -> multiplications(lanes, count));
      for (int i = 0; i < timing.iterations(); i++) {
        List<Stopwatch.Reading<Object>> times = Stopwatch.inTurns(slices, time, share -> {});
        results.add(lanes(), times.get(0).nanos() / count);
        results.add(rival(), times.get(1).nanos() / rivalCount);
      }
    }
  }

  private List<Supplier<Object>> chains(PointOperation formula, int count) {
    FormulaChains chains = new FormulaChains(EllipticCurve.named(curve), strategy, formula);
    return List.of(() -> chains.runInLanes(count), () -> chains.runOnOneMultiplier(count));
  }

  private List<Supplier<Object>> multiplications(Engine lanes, int count) {
    Engine sequential = Engine.sequential(strategy);
    StudyKey key = new StudyMessage(sequential, EllipticCurve.named(curve)).key();
    Supplier<Object> inLanes =
        () -> {
          Point point = key.publicPoint();
          for (int i = 0; i < count; i++) {
            point = lanes.multiply(point, key.secret());
          }
          return point;
        };
    return List.of(inLanes, () -> sequential.multiply(key.publicPoint(), key.secret()));
  }
}
