package dev.trefoil.internal.lanes;

/**
 * Lanes that can pick secret entries from a table, by reading all of it and weighing each entry.
 */
public abstract class ScanningLanes extends LaneKernels {
  private static final double[] SIGNS = vectors("1 -1,1,1,1 1,-1,1,1 1,1,-1,1 1,1,1,-1");

  private final double[] index = new double[LANES];
  private final double[] signs = new double[LANES];
  private final double[] halves = {0.5, 0.5, 0.5, 0.5};

  ScanningLanes(int limbs, int width, int exponent, int radixBits) {
    super(limbs, width, exponent, radixBits);
  }

  /** Sets a lane's odd digit d, for a table whose entry i stands for the digit 2i + 1. */
  public final void setDigit(int lane, int digit) {
    int negative = digit >> 31;
    index[lane] = (digit ^ negative) >> 1;
    signs[lane] = 0.5 * (negative | 1);
  }

  /** Sets one digit for all lanes, of which only one takes its sign. */
  public final void setDigitForAll(int digit, int signedLane) {
    for (int lane = 0; lane < LANES; lane++) {
      setDigit(lane, digit);
      signs[lane] = lane == signedLane ? signs[lane] : 0.5;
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

  /** Copies a public entry, and negates one of its lanes if the mask is set. */
  public final void fetchVartime(double[] r, double[] table, int at, int mask, int signedLane) {
    copyTimes(r, table, at, SIGNS, LANES * ((signedLane + 1) & mask));
  }

  /** Sets each lane to twice its entry, times its factor. */
  abstract void scanOwn(
      double[] r, double[] table, int at, int stride, int count, double[] index, double[] factor);

  abstract void scanShared(
      double[] r, double[] table, int at, int stride, int count, double[] index, double[] factor);

  abstract void copyTimes(double[] r, double[] table, int at, double[] factors, int factorAt);
}
