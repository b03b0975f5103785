package dev.trefoil.lab.workbench;

import dev.trefoil.support.figures.Area;
import dev.trefoil.support.figures.Drawing;
import dev.trefoil.support.figures.Ink;
import dev.trefoil.support.figures.Mark;
import dev.trefoil.support.figures.Xy;
import java.util.List;
import java.util.stream.DoubleStream;

/** Draws a race's times on a logarithmic axis, since they lie orders of magnitude apart. */
public final class RaceChart {
  private static final double LEFT = 96;
  private static final double RIGHT = 76;

  private RaceChart() {}

  /** Returns one lane for each engine. A lane is empty until its engine has finished. */
  public static Drawing draw(Race race, double width, double height) {
    Drawing drawing = new Drawing(width, height);
    double[] logs =
        race.finishers().stream().mapToDouble(f -> Math.log10(f.timing().nanos())).toArray();
    int low = (int) Math.floor(DoubleStream.of(logs).min().orElse(4) - 0.3);
    int high = (int) Math.ceil(DoubleStream.of(logs).max().orElse(9));
    double decade = (width - LEFT - RIGHT) / (high - low);
    double bottom = height - 38;
    for (int power = low; power <= high; power++) {
      double x = LEFT + (power - low) * decade;
      drawing.line(List.of(new Xy(x, 10), new Xy(x, bottom)), Ink.GRID, 1);
      drawing.textAround(
          x, bottom + 14, Shown.time(Math.pow(10, power)), Ink.MUTED, Mark.Face.SMALL);
    }
    drawing.textAround(
        LEFT + (high - low) * decade / 2,
        bottom + 30,
        "Time for one multiplication. Each line is ten times the one before.",
        Ink.MUTED,
        Mark.Face.SMALL);
    double lane = (bottom - 10) / Race.ENGINES.size();
    double thickness = Math.min(26, lane * 0.6);
    for (int i = 0; i < Race.ENGINES.size(); i++) {
      double y = 10 + (i + 0.5) * lane;
      drawing.textBefore(LEFT - 10, y + 4, Race.ENGINES.get(i).id(), Ink.TEXT, Mark.Face.BODY);
      if (i < logs.length) {
        Area bar = new Area(LEFT, y - thickness / 2, (logs[i] - low) * decade, thickness);
        drawing.box(bar, 3, Ink.BLUE, Mark.Fill.STRONG);
        String time = Shown.time(race.finishers().get(i).timing().nanos());
        drawing.text(bar.right() + 8, y + 4, time, Ink.TEXT, Mark.Face.BODY);
      }
    }
    return drawing;
  }
}
