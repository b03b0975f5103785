package dev.trefoil.lab.workbench;

import dev.trefoil.support.figures.Drawing;
import dev.trefoil.support.figures.Ink;
import dev.trefoil.support.figures.Mark;
import dev.trefoil.support.figures.Sheet;
import dev.trefoil.support.figures.Table;
import dev.trefoil.support.figures.Xy;
import java.util.List;
import java.util.Random;

/** A curve on which two points are chosen. Immutable: each choice gives a new plot. */
public interface Plot {
  /** Draws the curve, the chosen points and their sum. */
  Drawing draw(double width, double height);

  /**
   * Chooses the point nearest to a place in the drawing of that size: as Q if only P is chosen, and
   * otherwise as a new P.
   */
  Plot click(Xy place, double width, double height);

  /** Chooses P as Q too. */
  Plot doubled();

  /** Chooses both points by chance. */
  Plot shuffled(Random random);

  /** Names the field, and says what the curve is like over it. */
  String title();

  /** Tells the chosen points, the slope and the sum, one to a line. */
  String caption();

  /** Adds rows of the plot's name, the point's name, x and y: the chosen points, then the curve. */
  void addRows(Table table);

  /** Returns plots side by side, each above its caption. */
  static Sheet sheet(String title, List<Plot> plots) {
    int side = Sheet.WIDTH / 2;
    Drawing drawing = new Drawing(side * plots.size(), side + 60);
    Table data = new Table(2, "plot", "point", "x", "y");
    for (int i = 0; i < plots.size(); i++) {
      Plot plot = plots.get(i);
      drawing.text(i * side + 42, 12, plot.title(), Ink.TEXT, Mark.Face.BODY);
      drawing.insert(plot.draw(side, side - 50), i * side, 14);
      int y = side - 36;
      for (String line : Mark.Face.BODY.wrap(plot.caption(), side - 50)) {
        y += 16;
        drawing.text(i * side + 42, y, line, Ink.MUTED, Mark.Face.BODY);
      }
      plot.addRows(data);
    }
    return new Sheet(title, List.of(), List.of(drawing), data);
  }
}
