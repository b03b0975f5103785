package dev.trefoil.lab.workbench.formulas;

import dev.trefoil.formula.CurveForm;
import dev.trefoil.formula.PointOperation;
import dev.trefoil.internal.formulas.Evaluation;
import dev.trefoil.internal.formulas.Formula;
import dev.trefoil.internal.formulas.Schedule;
import dev.trefoil.internal.formulas.Scheduler;
import dev.trefoil.internal.formulas.Step;
import dev.trefoil.internal.formulas.Variable;
import dev.trefoil.lab.amdahl.Amdahl;
import dev.trefoil.lab.workbench.Abbreviations;
import dev.trefoil.support.Meter;
import dev.trefoil.support.figures.Drawing;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Sheet;
import dev.trefoil.support.figures.Table;
import dev.trefoil.threads.EngineKind;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * A schedule with the values and the timeline of a run.
 *
 * @param values one for each of the formula's slots
 */
public record ScheduleRun(
    Schedule schedule,
    int multipliers,
    Trial trial,
    List<BigInteger> values,
    EngineKind engine,
    Timeline timeline) {
  /**
   * Runs a design on an engine's real threads.
   *
   * @param multipliers 1 to 8, or empty for the design's standard schedule
   */
  public static ScheduleRun of(
      FormulaDesign design,
      OptionalInt multipliers,
      PointSample sample,
      EngineKind engine,
      Meter progress) {
    Schedule schedule =
        multipliers.isPresent()
            ? Scheduler.pack(design.standard().formula(), multipliers.getAsInt())
            : design.standard();
    Evaluation evaluation = sample.evaluation(schedule);
    Trial trial = sample.tryOut(evaluation);
    List<BigInteger> values =
        Stream.concat(
                schedule.formula().inputs().stream(),
                schedule.formula().steps().stream().map(Step::target))
            .map(evaluation::value)
            .toList();
    int widest = schedule.widths().stream().reduce(FormulaTiming.MULTIPLIERS, Math::max);
    Timeline timeline = Timeline.record(schedule, sample, engine, progress);
    return new ScheduleRun(schedule, multipliers.orElse(widest), trial, values, engine, timeline);
  }

  /** Returns the number of levels, those of sums included. */
  public int levels() {
    return schedule.levels().size();
  }

  /** Tells the cost, the shape, and the speed-up if products took all the time. */
  public String summary() {
    int rounds = schedule.widths().size();
    double bound = rounds == 0 ? 1 : (double) Amdahl.products(schedule.formula()) / rounds;
    return inThePaper()
        + FormulaDesign.cost(schedule.formula())
        + "; "
        + FormulaDesign.shape(schedule, "multiplication level")
        + "; at best "
        + Figures.shortNumber(bound)
        + "× as fast as one multiplier";
  }

  /** Names the paper's figure and table, if this is one of its three 4-PM doublings. */
  private String inThePaper() {
    Purpose purpose = trial.sample().purpose();
    if (purpose.form() != CurveForm.DIK
        || purpose.operation() != PointOperation.DOUBLING
        || !purpose.builtIn().equals(Optional.of(schedule))) {
      return "";
    }
    return switch (purpose.projection()) {
      case HOMOGENEOUS -> "The paper's 4-PM design, Figure 2 and Table 1: ";
      case LOPEZ_DAHAB -> "4-PM, in our levels, after the paper's Figure 3 and Table 2: ";
      case JACOBIAN -> "4-PM, in our levels, after the paper's Figure 4 and Table 3: ";
      case AFFINE -> "";
    };
  }

  /** Tells the points that went in and came out, and what the affine law says to that. */
  public String outcome() {
    PointSample sample = trial.sample();
    String q =
        sample.points().size() == 1 ? "" : ", Q = " + Abbreviations.point(sample.points().get(1));
    return "P = "
        + Abbreviations.point(sample.points().get(0))
        + q
        + " gives "
        + trial.actual(9)
        + (trial.holds()
            ? ", which is " + sample.purpose().result()
            : "; " + sample.purpose().result() + " is " + Abbreviations.point(trial.expected()));
  }

  /** Tells a slot's operation and its whole value. */
  public String explain(int slot) {
    Formula formula = schedule.formula();
    int inputs = formula.inputs().size();
    return (slot < inputs
            ? formula.inputs().get(slot).name()
            : Diagram.typeset(formula.steps().get(slot - inputs)))
        + " = "
        + values.get(slot);
  }

  /** Returns the diagram and the timeline, with the values of the first levels. */
  public Sheet sheet(int levelsDone) {
    Diagram laidOut = new Diagram(this);
    Drawing diagram = laidOut.draw(levelsDone, -1);
    double width = Math.max(700, diagram.width());
    String title =
        schedule.formula().name()
            + ", "
            + Figures.count(multipliers, "multiplier")
            + " ("
            + multipliers
            + "-PM)";
    String field = "Modulo " + Abbreviations.brief(trial.sample().curve().p(), 9) + ", ";

    double height = 64 + 12 * Math.max(3, Math.min(40, timeline.threads().size()));
    return new Sheet(
        title,
        List.of(summary(), field + outcome()),
        List.of(diagram, TimelineChart.draw(laidOut, levelsDone, -1, width, height)),
        data(laidOut));
  }

  private Table data(Diagram laidOut) {
    Table table =
        new Table(4, "level", "label", "operation", "thread", "value", "start (ns)", "end (ns)");
    for (Variable input : schedule.formula().inputs()) {
      table.row(0, "input", input.name(), "", values.get(input.slot()), "", "");
    }
    for (Timeline.Span span : timeline.spans()) {
      Step step = span.step();
      table.row(
          span.level() + 1,
          laidOut.label(step),
          step,
          timeline.threads().get(span.thread()),
          values.get(step.target().slot()),
          span.start(),
          span.end());
    }
    return table;
  }
}
