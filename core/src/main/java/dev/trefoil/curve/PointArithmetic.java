package dev.trefoil.curve;

/**
 * The group law on some representation of points, which is all that a {@link Method} needs. Each
 * operation must be right for all inputs, infinity and equal or opposite points included.
 *
 * @param <P> the type of a point
 */
public interface PointArithmetic<P> {
  /** Returns the point at infinity. */
  P infinity();

  /** Returns −P. */
  P negate(P point);

  /** Returns P + Q. */
  P add(P left, P right);

  /** Returns 2P. */
  P twice(P point);

  /** Returns 3P. */
  default P triple(P point) {
    return add(twice(point), point);
  }

  /** Returns P + Q and 2Q. Neither needs the other, so they may be computed side by side. */
  default SumAndDouble<P> addAndDouble(P left, P right) {
    return new SumAndDouble<>(add(left, right), twice(right));
  }

  /**
   * The two results of {@link #addAndDouble}.
   *
   * @param <P> the type of a point
   * @param sum P + Q
   * @param doubled 2Q
   */
  record SumAndDouble<P>(P sum, P doubled) {}
}
