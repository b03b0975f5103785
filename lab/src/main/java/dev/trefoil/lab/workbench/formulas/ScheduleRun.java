package dev.trefoil.lab.workbench.formulas;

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
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * A schedule with the values and the timeline of a run.
 *
 * @param origin where the schedule comes from, as the start of its summary
 * @param values one for each of the formula's slots
 */
public record ScheduleRun(
    Schedule schedule,
    int multipliers,
    String origin,
    Specimen.Outcome outcome,
    List<BigInteger> values,
    EngineKind engine,
    Timeline timeline) {
  /**
   * Runs a design on an engine's real threads.
   *
   * @param multipliers 1 to 8, or empty for the design's standard schedule
   */
  public static ScheduleRun of(
      ScheduleSource design,
      OptionalInt multipliers,
      Specimen sample,
      EngineKind engine,
      Meter progress) {
    Schedule schedule =
        multipliers.isPresent()
            ? Scheduler.pack(design.standard().formula(), multipliers.getAsInt())
            : design.standard();
    Evaluation evaluation = sample.evaluation(schedule);
    Specimen.Outcome outcome = sample.judge(evaluation);
    List<BigInteger> values =
        Stream.concat(
                schedule.formula().inputs().stream(),
                schedule.formula().steps().stream().map(Step::target))
            .map(evaluation::value)
            .toList();
    int widest = schedule.widths().stream().reduce(FormulaTiming.MULTIPLIERS, Math::max);
    Timeline timeline = Timeline.record(schedule, sample, engine, progress);
    return new ScheduleRun(
        schedule,
        multipliers.orElse(widest),
        design.origin(schedule),
        outcome,
        values,
        engine,
        timeline);
  }

  /** Returns the number of levels, those of sums included. */
  public int levels() {
    return schedule.levels().size();
  }

  /** Tells the cost, the shape, and the speed-up if products took all the time. */
  public String summary() {
    int rounds = schedule.widths().size();
    double bound = rounds == 0 ? 1 : (double) Amdahl.products(schedule.formula()) / rounds;
    return origin
        + FormulaDesign.cost(schedule.formula())
        + "; "
        + FormulaDesign.shape(schedule, "multiplication level")
        + "; at best "
        + Figures.shortNumber(bound)
        + "× as fast as one multiplier";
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
    String field = "Modulo " + Abbreviations.number(outcome.p()) + ", ";

    double height = 64 + 12 * Math.max(3, Math.min(40, timeline.threads().size()));
    return new Sheet(
        title,
        List.of(summary(), field + outcome.text()),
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
