package dev.trefoil.jmh.parallel;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.OperationCounts;
import dev.trefoil.curve.Strategy;
import dev.trefoil.engine.Engine;
import dev.trefoil.internal.formulas.Schedule;
import dev.trefoil.internal.formulas.Step;
import dev.trefoil.jmh.engines.EngineBenchmark;
import dev.trefoil.jmh.engines.StudyMessage;
import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.Results;
import dev.trefoil.lab.amdahl.Amdahl;
import dev.trefoil.lab.amdahl.CostModel;
import dev.trefoil.lab.amdahl.PublishedFigures;
import dev.trefoil.lab.amdahl.StepCosts;
import dev.trefoil.lab.amdahl.ThreadCosts;
import dev.trefoil.support.LaneReadiness;
import dev.trefoil.support.figures.Estimate;
import dev.trefoil.threads.EngineKind;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.math3.stat.regression.SimpleRegression;

/** The quantities that the report derives from a run's results. Times are in nanoseconds. */
record Findings(Results results) {

  int cores() {
    return results.machine().cores();
  }

  Estimate time(Case timed) {
    return Estimate.undisturbed(results.get(timed).samples());
  }

  /** Returns the sequential time over an engine's, for a case that is named by its engine. */
  Estimate speedUp(Function<EngineKind, Case> on, EngineKind engine) {
    return time(on.apply(EngineKind.SEQUENTIAL)).over(time(on.apply(engine)));
  }

  /** Returns the rival's time over that in lanes. */
  Estimate speedUp(LaneDuel duel) {
    return time(duel.rival()).over(time(duel.lanes()));
  }

  Estimate speedUpAt(int bits, EngineKind engine) {
    return speedUp(kind -> SizeBenchmark.of(bits, kind), engine);
  }

  /** Returns the least size at which the engine is ahead, if only within its error. */
  Optional<Integer> firstAhead(EngineKind engine) {
    return Plan.SIZES.stream().filter(bits -> speedUpAt(bits, engine).value() > 1).findFirst();
  }

  /** Returns the least size at which the engine's whole error bar lies above 1. */
  Optional<Integer> firstWin(EngineKind engine) {
    return Plan.SIZES.stream().filter(bits -> speedUpAt(bits, engine).low() > 1).findFirst();
  }

  /** Returns the time of an encryption or decryption, or NaN if this run left it out. */
  Estimate protocol(String protocol, EngineKind engine, Strategy strategy) {
    return timeIfAny(EngineBenchmark.of(protocol, engine, strategy));
  }

  /** Returns the speed-up with threads for the products only, or NaN if this run left it out. */
  Estimate cheapestSpeedUp(PointFormula formula) {
    return time(formula.on(EngineKind.SEQUENTIAL)).over(timeIfAny(formula.onProductThreads()));
  }

  /** Tells whether lanes were timed, which release 0.1.0 and some JVMs cannot do. */
  boolean hasLanes() {
    return LaneDuel.all().stream().anyMatch(duel -> results.find(duel.lanes()).isPresent());
  }

  /** Returns a formula's speed-up in lanes over one multiplier, on dik256k1. */
  Estimate speedUpInLanes(PointFormula formula) {
    return speedUp(LaneDuel.of("dik256k1", formula));
  }

  /** Says where the tuned engine computed. In release 0.1.0 these calls were always scalar. */
  String tunedPath() {
    return results.method().contains(LaneReadiness.IN_LANES)
        ? LaneReadiness.IN_LANES
        : LaneReadiness.SCALAR;
  }

  /** Returns a time, or NaN if this run left the case out. */
  Estimate timeIfAny(Case timed) {
    return results
        .find(timed)
        .map(result -> Estimate.undisturbed(result.samples()))
        .orElse(Estimate.NONE);
  }

  /** Counts what the timed encryption does, by doing it. */
  static OperationCounts encryptionCounts(Strategy strategy) {
    OperationCounts counts = new OperationCounts();
    new StudyMessage(Engine.sequential(strategy, counts), EllipticCurve.named("dik256k1"))
        .encrypt();
    return counts;
  }

  /** Starting and joining are the slope and the intercept of a line through the empty groups. */
  ThreadCosts threadCosts() {
    SimpleRegression line = new SimpleRegression();
    Plan.GROUP_SIZES.forEach(size -> line.addData(size, time(StartBenchmark.of(size)).value()));
    return new ThreadCosts(
        line.getSlope(), line.getIntercept(), time(HandOverBenchmark.CASE).value());
  }

  CostModel model(PointFormula formula) {
    return model(formula, Plan.CURVE_BITS, formula.on(EngineKind.SEQUENTIAL));
  }

  CostModel modelAt(int bits) {
    return model(PointFormula.PAPERS_DOUBLING, bits, SizeBenchmark.of(bits, EngineKind.SEQUENTIAL));
  }

  /**
   * The model's sequential time is the measured one. Steps that were timed apart may add up to a
   * little more, through noise, and are then scaled down to fit.
   */
  private CostModel model(PointFormula formula, int bits, Case sequential) {
    Schedule schedule = formula.schedule();
    double product = oneStep(formula, bits, Step.Kind.PRODUCT);
    double inverse = oneStep(formula, bits, Step.Kind.INVERSE);
    double sum = oneStep(formula, bits, Step.Kind.SUM);
    ThreadCosts threads = threadCosts();
    double steps =
        new CostModel(schedule, new StepCosts(product, inverse, sum, 0), threads).sequential();
    double whole = time(sequential).value();
    double fit = Math.min(1, whole / steps);
    return new CostModel(
        schedule,
        new StepCosts(fit * product, fit * inverse, fit * sum, whole - fit * steps),
        threads);
  }

  private double oneStep(PointFormula formula, int bits, Step.Kind kind) {
    int count = formula.schedule().formula().count(kind);
    return count == 0 ? 0 : time(StepsBenchmark.of(formula, bits, kind)).value() / count;
  }

  /** Returns Amdahl's bound at the paper's N, with the error of the two times behind it. */
  Estimate timedBound(PointFormula formula) {
    int n = PublishedFigures.multipliers(formula.operation());
    double bound = Amdahl.speedUp(model(formula).serialFraction(), n);
    Estimate parallel =
        time(StepsBenchmark.of(formula, Plan.CURVE_BITS, Step.Kind.PRODUCT))
            .over(time(formula.on(EngineKind.SEQUENTIAL)));
    return new Estimate(bound, bound * bound * (1 - 1.0 / n) * parallel.error());
  }

  /** Returns the model's speed-up of the threads or the workers engine. */
  static double predicted(CostModel model, EngineKind engine, int cores) {
    return model.sequential()
        / (engine == EngineKind.THREADS ? model.onFreshThreads(cores) : model.onWorkers(cores));
  }
}
