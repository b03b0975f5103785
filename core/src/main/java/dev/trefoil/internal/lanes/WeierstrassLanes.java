package dev.trefoil.internal.lanes;

/**
 * One short Weierstrass curve's formulas in lanes. Chains work on the same twisted curve as its
 * scalar kernels, and their points are homogeneous, with X, Y and Z in lanes 0 to 2.
 */
public abstract class WeierstrassLanes extends ScanningLanes {
  private static final double[] NEGATION = {1, 1, 1, 1, 1, -1, 1, 1};

  WeierstrassLanes(int limbs, int width, int exponent, int radixBits) {
    super(limbs, width, exponent, radixBits, NEGATION);
  }

  /** Returns an instance with scratch space of its own. */
  public abstract WeierstrassLanes fresh();

  /** Sets r = u + v, abreast. */
  public abstract void add(double[] r, double[] u, double[] v);

  /** Sets r = u − v, abreast. */
  public abstract void subtract(double[] r, double[] u, double[] v);

  /** Adds affine points in place, abreast, given the inverse of x2 − x1. */
  public abstract void chord(double[] x1, double[] y1, double[] x2, double[] y2, double[] inverse);

  /** Doubles affine points in place, abreast, given the inverse of 2·y1. */
  public abstract void tangent(double[] x1, double[] y1, double[] inverse, double[] a);

  /**
   * Adds affine points to ones that keep Z² and Z³, in place and abreast, unless they share their
   * x.
   */
  public abstract void addInRun(
      double[] x1, double[] y1, double[] zz, double[] zzz, double[] x2, double[] y2);

  /** The link that adds any point to any other. */
  public abstract void addPoint(double[] point);

  /** For a = 0, where a doubling takes only two levels. */
  public abstract static class Windows extends WeierstrassLanes {
    Windows(int limbs, int width, int exponent, int radixBits) {
      super(limbs, width, exponent, radixBits);
    }

    /** The link that doubles any point. */
    public abstract void twicePoint();
  }

  /** For any other a, where the ladder takes three levels for each bit and needs no table. */
  public abstract static class Ladder extends WeierstrassLanes {
    Ladder(int limbs, int width, int exponent, int radixBits) {
      super(limbs, width, exponent, radixBits);
    }

    /** The link from P to the pair Q = P and R = −2P. */
    public abstract void ladderStart();

    /** The link that exchanges Q and R if the bit is 1, and then gives Q − R and 2R. */
    public abstract void ladderStep(double swap);

    /** The link that exchanges them likewise, and gives the point Q. It needs P, with x ≠ 0. */
    public abstract void ladderEnd(double[] point, double swap);
  }
}
