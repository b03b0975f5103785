package dev.trefoil.internal.lanes;

/**
 * Lanes that can pick secret entries from a table, by reading all of it and weighing each entry.
 */
public abstract class ScanningLanes extends LaneKernels {
  /** The factors that leave a point as it is, and then those that negate it. */
  private final double[] negation;

  private final double[] index = new double[LANES];
  private final double[] signs = new double[LANES];
  private final double[] halves = {0.5, 0.5, 0.5, 0.5};

  ScanningLanes(int limbs, int width, int exponent, int radixBits, double[] negation) {
    super(limbs, width, exponent, radixBits);
    this.negation = negation;
  }

  /** Sets a lane's odd digit d, for a table whose entry i stands for the digit 2i + 1. */
  public final void setDigit(int lane, int digit) {
    int negative = digit >> 31;
    index[lane] = (digit ^ negative) >> 1;
    signs[lane] = 0.5 * (negative | 1);
  }

  /** Sets one digit for all lanes, of which only those take its sign that a negation changes. */
  public final void setDigitForAll(int digit) {
    for (int lane = 0; lane < LANES; lane++) {
      setDigit(lane, digit);
      signs[lane] = 0.5 + (signs[lane] - 0.5) * 0.5 * (1 - negation[LANES + lane]);
    }
  }

  /**
   * Picks by the digits from so many bundles that lie {@code stride} apart, each lane from its own.
   */
  public final void pickOwn(
      double[] r, double[] table, int at, int stride, int count, boolean signed) {
    scanOwn(r, table, at, stride, count, index, signed ? signs : halves);
  }

  /** Picks from single elements, which all lanes share. */
  public final void pickShared(
      double[] r, double[] table, int at, int stride, int count, boolean signed) {
    scanShared(r, table, at, stride, count, index, signed ? signs : halves);
  }

  /** Copies a public entry, and negates the point in its lanes if the mask is set. */
  public final void fetchVartime(double[] r, double[] table, int at, int mask) {
    copyTimes(r, table, at, negation, LANES & mask);
  }

  /** Sets each lane to twice its entry, times its factor. */
  abstract void scanOwn(
      double[] r, double[] table, int at, int stride, int count, double[] index, double[] factor);

  abstract void scanShared(
      double[] r, double[] table, int at, int stride, int count, double[] index, double[] factor);

  abstract void copyTimes(double[] r, double[] table, int at, double[] factors, int factorAt);
}
