package dev.trefoil.internal.lanes;

/** The study's own schedules on one 3DIK curve, each a link with X, Y and Z in lanes 0 to 2. */
abstract class StudyLanes extends LaneKernels {
  StudyLanes(int limbs, int width, int exponent, int radixBits) {
    super(limbs, width, exponent, radixBits);
  }

  /**
   * Runs the schedule with this {@code Formulas.number}. Only an addition reads the second point.
   */
  abstract void run(int formula, double[] second);
}
