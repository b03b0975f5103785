package dev.trefoil.jmh.parallel;

import dev.trefoil.curve.Method;
import dev.trefoil.curve.Strategy;
import dev.trefoil.formula.Packing;
import dev.trefoil.formula.Projection;
import dev.trefoil.internal.formulas.Step;
import dev.trefoil.jmh.engines.EngineBenchmark;
import dev.trefoil.jmh.harness.Case;
import dev.trefoil.support.PaperThreads;
import dev.trefoil.threads.EngineKind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The cases of one round. Those that are compared with each other are neighbours. */
final class Plan {
  static final int CURVE_BITS = 256;
  static final String ENCRYPTION = "encryption";
  static final String DECRYPTION = "decryption";
  static final List<EngineKind> ENGINES =
      List.of(EngineKind.WORKERS, EngineKind.SEQUENTIAL, EngineKind.THREADS);
  static final List<Integer> SIZES =
      IntStream.rangeClosed(0, 8).mapToObj(i -> CURVE_BITS << i).toList();
  static final List<Integer> GROUP_SIZES = List.of(1, 2, 3, 4, 5);

  /** The paper's headline encryption, with threads for the products only. */
  static final Case CHEAPEST_ENCRYPTION =
      EngineBenchmark.of(ENCRYPTION, EngineKind.THREADS, Strategy.DEFAULT)
          .with("engine", PaperThreads.PRODUCTS_ONLY);

  private Plan() {}

  /** Returns the strategies that encrypt: each method in each projection, and other schedules. */
  static List<Strategy> strategies(boolean full) {
    List<Strategy> all = new ArrayList<>();
    for (Projection projection : Projection.values()) {
      for (Packing packing : Packing.values()) {
        for (Method method : Method.values()) {
          boolean distinct = packing == Packing.PAPER || projection == Projection.HOMOGENEOUS;
          boolean usual =
              packing == Packing.PAPER
                  ? projection != Projection.AFFINE || method == Method.NAF
                  : packing == Packing.THREE_LEVEL && method == Method.NAF;
          if (distinct && (full || usual)) {
            all.add(new Strategy(projection, method, packing));
          }
        }
      }
    }
    return all;
  }

  /**
   * Returns every case but the {@link #slow} ones. The hand-over comes many times, because its cost
   * depends on which two cores the threads have, and that can change from second to second.
   */
  static List<Case> fast(boolean full) {
    List<Case> cases = new ArrayList<>();
    for (PointFormula formula : PointFormula.all()) {
      addSteps(cases, formula, CURVE_BITS);
      cases.add(HandOverBenchmark.CASE);
      ENGINES.forEach(engine -> cases.add(formula.on(engine)));
      cases.add(formula.onProductThreads());
    }
    GROUP_SIZES.forEach(threads -> cases.add(StartBenchmark.of(threads)));
    for (int bits : SIZES) {
      addSteps(cases, PointFormula.PAPERS_DOUBLING, bits);
      ENGINES.forEach(engine -> cases.add(SizeBenchmark.of(bits, engine)));
    }
    for (Grain grain : Grain.values()) {
      ENGINES.forEach(engine -> cases.add(grain.on(engine)));
    }
    for (String protocol : List.of(ENCRYPTION, DECRYPTION)) {
      cases.add(EngineBenchmark.of(protocol, EngineKind.TUNED, Strategy.DEFAULT));
      for (Strategy strategy : strategies(full)) {
        cases.add(EngineBenchmark.of(protocol, EngineKind.SEQUENTIAL, strategy));
        cases.add(EngineBenchmark.of(protocol, EngineKind.WORKERS, strategy));
      }
    }
    return List.copyOf(cases);
  }

  /** Returns the protocols on the threads engine, where one call takes a second or more. */
  static List<Case> slow(List<Strategy> strategies) {
    List<Case> cases = new ArrayList<>(List.of(CHEAPEST_ENCRYPTION));
    for (String protocol : List.of(ENCRYPTION, DECRYPTION)) {
      strategies.forEach(each -> cases.add(EngineBenchmark.of(protocol, EngineKind.THREADS, each)));
    }
    return cases;
  }

  /** Returns a few cases that between them run nearly all the code, for the JIT to compile. */
  static List<Case> warmUp() {
    List<Case> cases = new ArrayList<>();
    for (EngineKind engine : ENGINES) {
      cases.add(PointFormula.PAPERS_DOUBLING.on(engine));
      cases.add(SizeBenchmark.of(SIZES.get(SIZES.size() - 2), engine));
      cases.add(Grain.LADDER.on(engine));
    }
    for (Strategy strategy : strategies(false).subList(0, 3)) {
      cases.add(EngineBenchmark.of(ENCRYPTION, EngineKind.WORKERS, strategy));
      cases.add(EngineBenchmark.of(DECRYPTION, EngineKind.SEQUENTIAL, strategy));
    }
    cases.add(HandOverBenchmark.CASE);
    cases.add(Grain.TUNED_HALVES.on(EngineKind.SEQUENTIAL));
    cases.add(Grain.TUNED_HALVES.on(EngineKind.WORKERS));
    cases.add(EngineBenchmark.of(ENCRYPTION, EngineKind.TUNED, Strategy.DEFAULT));
    cases.add(PointFormula.PAPERS_DOUBLING.on(EngineKind.SEQUENTIAL));
    return cases;
  }

  private static void addSteps(List<Case> cases, PointFormula formula, int bits) {
    for (Step.Kind kind : Step.Kind.values()) {
      if (formula.schedule().formula().count(kind) > 0) {
        cases.add(StepsBenchmark.of(formula, bits, kind));
      }
    }
  }
}
