package dev.trefoil.curve;

import dev.trefoil.formula.PointOperation;
import dev.trefoil.internal.formulas.Evaluation;
import dev.trefoil.internal.formulas.Schedule;
import dev.trefoil.internal.formulas.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A doubling, addition or tripling that an engine has computed, with every value. Immutable. */
public final class Operation {
  private final PointOperation kind;
  private final Supplier<Schedule> schedule;
  private final Supplier<Evaluation> evaluation;
  private final Supplier<Point> result;

  Operation(
      PointOperation kind,
      Supplier<Schedule> schedule,
      Supplier<Evaluation> evaluation,
      Supplier<Point> result) {
    this.kind = kind;
    this.schedule = schedule;
    this.evaluation = evaluation;
    this.result = result;
  }

  /** Returns what was computed. */
  public PointOperation kind() {
    return kind;
  }

  /** Returns the point that came out, in the engine's projection. */
  public Point result() {
    return result.get();
  }

  /** Returns, for people, each level with its steps and their values, and then the result. */
  public List<String> trace() {
    List<String> lines = new ArrayList<>();
    Evaluation values = evaluation.get();
    int number = 0;
    for (Schedule.Level level : schedule().levels()) {
      lines.add("  level " + ++number + (level.isMultiplication() ? " (products)" : " (sums)"));
      for (Step step : level.steps()) {
        lines.add("    " + step + " = " + values.value(step.target()));
      }
    }
    lines.add(toString());
    return List.copyOf(lines);
  }

  Schedule schedule() {
    return schedule.get();
  }

  /** Names the formula and its result. */
  @Override
  public String toString() {
    return schedule().formula().name() + " gives " + result();
  }
}
