package dev.trefoil.lab.workbench;

import dev.trefoil.support.figures.Drawing;
import dev.trefoil.support.figures.Xy;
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
}
