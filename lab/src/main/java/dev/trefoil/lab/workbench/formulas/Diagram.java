package dev.trefoil.lab.workbench.formulas;

import dev.trefoil.internal.formulas.Formula;
import dev.trefoil.internal.formulas.Schedule;
import dev.trefoil.internal.formulas.Step;
import dev.trefoil.internal.formulas.Variable;
import dev.trefoil.lab.workbench.Abbreviations;
import dev.trefoil.support.figures.Area;
import dev.trefoil.support.figures.Drawing;
import dev.trefoil.support.figures.Ink;
import dev.trefoil.support.figures.Mark;
import dev.trefoil.support.figures.Xy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiPredicate;

/**
 * Draws a schedule in the manner of Alkhatib and Aldalbahy's designs: levels from top to bottom,
 * multiplications M1, M2, … side by side, additions A1, A2, … between them, and wires for the data.
 */
public final class Diagram {
  private static final int BEND_STEPS = 12;

  private final ScheduleRun run;
  private final DiagramGrid layout;

  /** Lays a run out. */
  public Diagram(ScheduleRun run) {
    this.run = run;
    layout = new DiagramGrid(run.schedule(), run.multipliers());
  }

  static String typeset(Step step) {
    return step.toString().replace("^2", "²").replace('*', '·').replace('-', '−');
  }

  ScheduleRun run() {
    return run;
  }

  String label(Step step) {
    return layout.node(step.target()).label;
  }

  static Ink ink(Step step) {
    return switch (step.kind()) {
      case PRODUCT -> Ink.BLUE;
      case INVERSE -> Ink.PURPLE;
      case SUM -> Ink.AMBER;
    };
  }

  /** Returns where a level lies; level 0 is the inputs. */
  public Area level(int level) {
    return layout.row(level);
  }

  /**
   * Draws the diagram. Each box is a spot, whose id is its slot.
   *
   * @param levelsDone how many levels show their values
   * @param chosen the slot whose wires stand out, or −1
   */
  public Drawing draw(int levelsDone, int chosen) {
    Drawing drawing = new Drawing(layout.width(), layout.height());
    Formula formula = run.schedule().formula();
    drawWires(drawing, (from, to) -> true, Ink.WIRE, 1);
    if (chosen >= 0) {
      drawWires(drawing, (from, to) -> from.slot() == chosen || to.slot() == chosen, Ink.RED, 1.8);
    } else if (levelsDone < run.levels()) {
      drawWires(drawing, (from, to) -> layout.node(to).row == levelsDone, Ink.TEXT, 1.4);
    }
    drawing.text(6, layout.row(0).y() + 15, "Inputs", Ink.MUTED, Mark.Face.SMALL);
    for (Variable input : formula.inputs()) {
      Area area = layout.node(input).area;
      drawing.box(area, 11, Ink.MUTED, input.slot() == chosen ? Mark.Fill.STRONG : Mark.Fill.TINT);
      int room = Math.max(3, (int) (area.width() / 6.7) - 5);
      String text = input + "=" + Abbreviations.brief(run.values().get(input.slot()), room);
      drawing.textAround(area.centre().x(), area.y() + 15, text, Ink.TEXT, Mark.Face.CODE);
      drawing.spot(area, input.slot(), run.explain(input.slot()));
    }

    for (int row = 1; row <= run.levels(); row++) {
      drawLevel(drawing, row, row == levelsDone);
      for (Step step : run.schedule().levels().get(row - 1).steps()) {
        int slot = step.target().slot();
        drawStep(drawing, step, row <= levelsDone, slot == chosen);
      }
    }
    return drawing;
  }

  private void drawLevel(Drawing drawing, int row, boolean current) {
    Schedule.Level level = run.schedule().levels().get(row - 1);
    double y = layout.row(row).centre().y();
    drawing.text(6, y - 2, "Level " + row, current ? Ink.TEXT : Ink.MUTED, Mark.Face.SMALL);
    drawing.text(
        6, y + 10, level.isMultiplication() ? "multiply" : "add", Ink.MUTED, Mark.Face.SMALL);
    for (int column = 0; column < run.multipliers() && level.isMultiplication(); column++) {
      Area cell = layout.cell(row, column);
      if (level.steps().stream().noneMatch(step -> layout.node(step.target()).area.equals(cell))) {
        drawing.box(cell, 4, Ink.WIRE, Mark.Fill.DASHED);
        String idle = "multiplier " + (column + 1) + " idle";
        drawing.textAround(cell.centre().x(), y + 4, idle, Ink.MUTED, Mark.Face.SMALL);
      }
    }
  }

  private void drawStep(Drawing drawing, Step step, boolean done, boolean chosen) {
    int slot = step.target().slot();
    DiagramGrid.Position node = layout.node(step.target());
    Area area = node.area;
    boolean output = run.schedule().formula().outputs().contains(step.target());
    Ink ink = output ? Ink.GREEN : ink(step);
    Mark.Fill fill = chosen ? Mark.Fill.STRONG : done ? Mark.Fill.TINT : Mark.Fill.WASH;
    drawing.box(area, step.kind() == Step.Kind.SUM ? 10 : 3, ink, fill);
    for (int i = 0; i < node.lines.size(); i++) {
      double y = area.y() + (i + 1) * DiagramGrid.LINE + 1;
      drawing.text(area.x() + 6, y, node.lines.get(i), done ? Ink.TEXT : Ink.MUTED, Mark.Face.CODE);
    }
    drawing.text(area.x() + 6, area.bottom() - 6, node.label, ink, Mark.Face.SMALL);
    if (done) {
      String value = Abbreviations.brief(run.values().get(slot), 11);
      drawing.textBefore(area.right() - 6, area.bottom() - 6, value, ink, Mark.Face.CODE);
    }
    drawing.spot(area, slot, done ? run.explain(slot) : typeset(step));
  }

  private void drawWires(
      Drawing drawing, BiPredicate<Variable, Variable> wanted, Ink ink, double thickness) {
    for (Step step : run.schedule().formula().steps()) {
      DiagramGrid.Position to = layout.node(step.target());
      List<Variable> operands =
          step.operands().stream()
              .distinct()
              .sorted(Comparator.comparingDouble(v -> departure(layout.node(v), to).x()))
              .toList();
      for (int i = 0; i < operands.size(); i++) {
        if (wanted.test(operands.get(i), step.target())) {
          Xy port =
              new Xy(to.area.x() + to.area.width() * (i + 1) / (operands.size() + 1), to.area.y());
          drawing.line(wire(layout.node(operands.get(i)), to, port), ink, thickness);
          drawing.dot(port, 2, ink, Mark.Fill.SOLID);
        }
      }
    }
  }

  /** Returns where a value enters the gap above the row that uses it. */
  private Xy departure(DiagramGrid.Position from, DiagramGrid.Position to) {
    double x = to.row == from.row + 1 ? from.area.centre().x() : layout.trackX(from);
    return new Xy(x, layout.row(to.row - 1).bottom());
  }

  private List<Xy> wire(DiagramGrid.Position from, DiagramGrid.Position to, Xy port) {
    List<Xy> places = new ArrayList<>();
    if (to.row > from.row + 1) {
      Xy start = new Xy(from.area.centre().x(), from.area.bottom());
      bend(places, start, new Xy(layout.trackX(from), layout.row(from.row + 1).y()));
    }
    bend(places, departure(from, to), port);
    return places;
  }

  /** Adds a cubic Bézier curve that leaves and arrives vertically. */
  private static void bend(List<Xy> places, Xy from, Xy to) {
    for (int i = 0; i <= BEND_STEPS; i++) {
      double t = (double) i / BEND_STEPS;
      double across = t * t * (3 - 2 * t);
      double down = t * (1.5 - t * (1.5 - t));
      places.add(
          new Xy(from.x() + (to.x() - from.x()) * across, from.y() + (to.y() - from.y()) * down));
    }
  }
}
