package dev.trefoil.curve;

import dev.trefoil.formula.PointOperation;
import dev.trefoil.internal.formulas.Evaluation;
import dev.trefoil.internal.formulas.Schedule;
import dev.trefoil.internal.formulas.Step;
import java.util.ArrayList;
import java.util.List;

/** A doubling, addition or tripling that an engine has computed, with every value. Immutable. */
public final class Operation {
  private final PointOperation kind;
  private final Evaluation evaluation;
  private final Point result;

  Operation(PointOperation kind, Evaluation evaluation, Point result) {
    this.kind = kind;
    this.evaluation = evaluation;
    this.result = result;
  }

  /** Returns what was computed. */
  public PointOperation kind() {
    return kind;
  }

  /** Returns the point that came out, in the engine's projection. */
  public Point result() {
    return result;
  }

  /** Returns, for people, each level with its steps and their values, and then the result. */
  public List<String> trace() {
    List<String> lines = new ArrayList<>();
    int number = 0;
    for (Schedule.Level level : schedule().levels()) {
      lines.add("  level " + ++number + (level.isMultiplication() ? " (products)" : " (sums)"));
      for (Step step : level.steps()) {
        lines.add("    " + step + " = " + evaluation.value(step.target()));
      }
    }
    lines.add(toString());
    return List.copyOf(lines);
  }

  Schedule schedule() {
    return evaluation.schedule();
  }

  /** Names the formula and its result. */
  @Override
  public String toString() {
    return schedule().formula().name() + " gives " + result;
  }
}
