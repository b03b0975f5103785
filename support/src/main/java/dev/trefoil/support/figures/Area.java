package dev.trefoil.support.figures;

/** A rectangle, from its top left corner. */
public record Area(double x, double y, double width, double height) {
  public double right() {
    return x + width;
  }

  public double bottom() {
    return y + height;
  }

  Area moved(double right, double down) {
    return new Area(x + right, y + down, width, height);
  }

  public Xy centre() {
    return new Xy(x + width / 2, y + height / 2);
  }

  /** Tells whether a place is inside or on the edge. */
  public boolean contains(Xy place) {
    return place.x() >= x && place.x() <= right() && place.y() >= y && place.y() <= bottom();
  }
}
