package dev.trefoil.internal.lanes;

import dev.trefoil.internal.field.EdwardsFormulas;

/**
 * Curve25519's formulas in lanes. In a chain, the lanes hold X, Y, Z and T, and an addend's last is
 * D.
 */
public abstract class EdwardsLanes extends ScanningLanes implements EdwardsFormulas<double[]> {
  private static final double[] NEGATION = {1, 1, 1, 1, -1, 1, 1, -1};

  EdwardsLanes(int limbs, int width, int exponent, int radixBits) {
    super(limbs, width, exponent, radixBits, NEGATION);
  }

  /** Returns an instance with scratch space of its own. */
  public abstract EdwardsLanes fresh();

  /** The link that doubles any point. */
  public abstract void twicePoint();

  /** The link that adds any point. */
  public abstract void addPoint(double[] addend);

  /**
   * The link on (X2, Z2, X3, Z3) that exchanges both points if the bit is 1, and takes a ladder
   * step.
   */
  public abstract void ladderLink(double[] u, double swap);

  abstract void swapIf(double[] left, double[] right, double bit);

  @Override
  public final void swapIf(double[] left, double[] right, int bit) {
    swapIf(left, right, (double) bit);
  }
}
