package dev.trefoil.support.figures;

/** Makes a drawing for a room, which it may exceed. Lengths are in unscaled pixels. */
public interface Sketch {
  Drawing draw(double width, double height);
}
