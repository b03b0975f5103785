package dev.trefoil.lab.workbench.formulas;

import dev.trefoil.support.figures.Area;
import dev.trefoil.support.figures.Drawing;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Ink;
import dev.trefoil.support.figures.Mark;
import dev.trefoil.support.figures.Ticks;
import dev.trefoil.support.figures.Xy;
import java.util.List;

/** Draws a run's threads, one to a row, against time. */
public final class TimelineChart {
  private static final double LEFT = 66;
  private static final double TOP = 38;

  /** A step is often shorter than a pixel. */
  private static final double LEAST_BAR = 2.5;

  /** Where the rows lie closer than this, only some are named. */
  private static final double LABEL_PITCH = 16;

  private TimelineChart() {}

  /**
   * Draws each step as a bar, after a line for the time since its level began. Each bar is a spot,
   * whose id is its slot.
   *
   * @param levelsDone how many levels are drawn in colour
   * @param chosen the slot that stands out, or −1
   */
  public static Drawing draw(
      Diagram diagram, int levelsDone, int chosen, double width, double height) {
    ScheduleRun run = diagram.run();
    Timeline timeline = run.timeline();
    Drawing drawing = new Drawing(width, height);
    drawing.text(6, 16, run.engine() + ": " + timeline.summary(), Ink.TEXT, Mark.Face.BODY);
    double bottom = Math.max(TOP + 10, height - 20);
    double scale = (width - LEFT - 24) / timeline.nanos();
    drawAxes(drawing, timeline, scale, bottom);
    double row = (bottom - TOP) / timeline.threads().size();
    int every = (int) Math.ceil(LABEL_PITCH / row);
    for (int i = 0; i < timeline.threads().size(); i += every) {
      double y = TOP + (i + 0.5) * row + 3;
      drawing.textBefore(LEFT - 6, y, timeline.threads().get(i), Ink.MUTED, Mark.Face.SMALL);
    }
    double thickness = Math.max(2.5, Math.min(16, row * 0.8));

    for (Timeline.Span span : timeline.spans()) {
      int slot = span.step().target().slot();
      double y = TOP + (span.thread() + 0.5) * row;
      double x = LEFT + span.start() * scale;
      long began = timeline.levelStart(span.level());
      if (span.thread() > 0) {
        drawing.line(List.of(new Xy(LEFT + began * scale, y), new Xy(x, y)), Ink.WIRE, 1);
      }
      double length = Math.max(LEAST_BAR, (span.end() - span.start()) * scale);
      Ink ink = span.level() < levelsDone ? Diagram.ink(span.step()) : Ink.WIRE;
      Area bar = new Area(x, y - thickness / 2, length, thickness);
      drawing.box(bar, 1, slot == chosen ? Ink.RED : ink, Mark.Fill.SOLID);
      drawing.spot(
          new Area(x - 3, y - row / 2, length + 6, row),
          slot,
          "%s on %s: %s, after waiting %s"
              .formatted(
                  diagram.label(span.step()),
                  timeline.threads().get(span.thread()),
                  Figures.shortTime(span.end() - span.start()),
                  Figures.shortTime(span.start() - began)));
    }
    return drawing;
  }

  private static void drawAxes(Drawing drawing, Timeline timeline, double scale, double bottom) {
    drawing.textBefore(LEFT - 6, TOP - 5, "level", Ink.MUTED, Mark.Face.SMALL);
    for (int level = 0; level < timeline.levelEnds().size(); level++) {
      long start = timeline.levelStart(level);
      double length = (timeline.levelEnds().get(level) - start) * scale;
      Area band = new Area(LEFT + start * scale, TOP - 16, length, bottom - TOP + 16);
      if (level % 2 == 0) {
        drawing.box(band, 0, Ink.MUTED, Mark.Fill.WASH);
      }
      String number = String.valueOf(level + 1);
      if (length >= Mark.Face.SMALL.width(number) + 6) {
        drawing.textAround(band.centre().x(), TOP - 5, number, Ink.MUTED, Mark.Face.SMALL);
      }
    }
    double total = (double) timeline.nanos();
    for (double tick : Ticks.between(0, total, total * scale / 70)) {
      double x = LEFT + tick * scale;
      drawing.line(List.of(new Xy(x, bottom), new Xy(x, bottom + 3)), Ink.WIRE, 1);
      String time = tick == 0 ? "0" : Figures.shortTime(tick);
      drawing.textAround(x, bottom + 14, time, Ink.MUTED, Mark.Face.SMALL);
    }
  }
}
