package dev.trefoil.jmh.parallel;

import dev.trefoil.curve.Method;
import dev.trefoil.curve.Strategy;
import dev.trefoil.formula.CurveForm;
import dev.trefoil.formula.Packing;
import dev.trefoil.formula.PointOperation;
import dev.trefoil.formula.Projection;
import dev.trefoil.internal.constants.Choices;
import dev.trefoil.internal.formulas.Formulas;
import dev.trefoil.internal.formulas.Schedule;
import dev.trefoil.jmh.engines.EngineBenchmark;
import dev.trefoil.jmh.harness.Case;
import dev.trefoil.support.PaperThreads;
import dev.trefoil.threads.EngineKind;
import java.util.ArrayList;
import java.util.List;

/**
 * One of the 3DIK form's scheduled formulas.
 *
 * @param packing the first choice of schedules that has it
 */
public record PointFormula(PointOperation operation, Projection projection, Packing packing) {
  /** The paper's headline case. */
  public static final PointFormula PAPERS_DOUBLING =
      new PointFormula(PointOperation.DOUBLING, Projection.HOMOGENEOUS, Packing.PAPER);

  static final PointFormula THREE_LEVEL_DOUBLING =
      new PointFormula(PointOperation.DOUBLING, Projection.HOMOGENEOUS, Packing.THREE_LEVEL);

  private static final List<PointFormula> ALL = distinct();

  /** Returns every distinct one. */
  public static List<PointFormula> all() {
    return ALL;
  }

  private static List<PointFormula> distinct() {
    List<PointFormula> all = new ArrayList<>();
    for (PointOperation operation : PointOperation.values()) {
      for (Projection projection : Projection.values()) {
        for (Packing packing : Packing.values()) {
          if (of(operation, projection, packing).packing == packing) {
            all.add(new PointFormula(operation, projection, packing));
          }
        }
      }
    }
    return List.copyOf(all);
  }

  /** Returns the member of {@link #all} that an engine runs for this choice. */
  private static PointFormula of(PointOperation operation, Projection projection, Packing packing) {
    PointFormula wanted = new PointFormula(operation, projection, packing);
    for (Packing earlier : Packing.values()) {
      PointFormula candidate = new PointFormula(operation, projection, earlier);
      if (candidate.schedule().toString().equals(wanted.schedule().toString())) {
        return candidate;
      }
    }
    return wanted;
  }

  /** Returns the levels that the engines run. */
  public Schedule schedule() {
    return Formulas.schedule(CurveForm.DIK, projection, operation, packing);
  }

  /** Returns a strategy that runs it. */
  public Strategy strategy() {
    return new Strategy(projection, Method.NAF, packing);
  }

  /** Names the benchmark of the whole operation on dik256k1. */
  public Case on(EngineKind engine) {
    return EngineBenchmark.of(Choices.id(operation), engine, strategy());
  }

  /** Names that benchmark with new threads for the products only. */
  Case onProductThreads() {
    return on(EngineKind.THREADS).with("engine", PaperThreads.PRODUCTS_ONLY);
  }
}
