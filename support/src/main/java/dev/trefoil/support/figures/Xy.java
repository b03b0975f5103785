package dev.trefoil.support.figures;

/** A place in a plane. */
public record Xy(double x, double y) {
  /** Returns the place so far to the right and down. */
  public Xy moved(double right, double down) {
    return new Xy(x + right, y + down);
  }

  /** Returns the distance to another place. */
  public double distance(Xy other) {
    return Math.hypot(x - other.x, y - other.y);
  }
}
