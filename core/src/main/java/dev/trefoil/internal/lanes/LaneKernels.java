package dev.trefoil.internal.lanes;

import dev.trefoil.internal.field.FieldProducts;

/**
 * One field's generated code in lanes, all of it constant-time. A <i>bundle</i> is an array with
 * four elements: limb 0 of every lane, then limb 1, and so on. {@link LaneCodec} fills and reads
 * one. A result may overwrite an operand. An instance owns scratch space, so each computation takes
 * a fresh one.
 *
 * <p>Subclasses add formulas of two kinds. Some run <i>abreast</i>, each lane on a point of its
 * own. The others are links of a <i>chain</i> on one point, with a level's products in the four
 * lanes. A chain begins with {@link #start} and ends with {@link #finish}.
 */
public abstract class LaneKernels implements FieldProducts<double[]> {
  /** The number of elements in a bundle. */
  public static final int LANES = 4;

  final int limbs;
  final int width;

  /** Limb i is a whole multiple of 2^(exponent + width · i). */
  final int exponent;

  final int radixBits;

  /** Where the chain started. */
  double[] entry = {};

  /** Which link ran last, or 0 for none. */
  int last;

  LaneKernels(int limbs, int width, int exponent, int radixBits) {
    this.limbs = limbs;
    this.width = width;
    this.exponent = exponent;
    this.radixBits = radixBits;
  }

  /** Returns a new bundle of zeros. */
  @Override
  public final double[] element() {
    return new double[LANES * limbs];
  }

  /** Sets r = a · b / R in each lane. */
  @Override
  public abstract void multiply(double[] r, double[] a, double[] b);

  /** Sets r = a² / R in each lane. */
  @Override
  public abstract void square(double[] r, double[] a);

  /** Brings a sum back within the bounds of a stored element. */
  abstract void carry(double[] r);

  /** Starts a chain on the point whose coordinates are a bundle's lanes. It is read, not copied. */
  public final void start(double[] point) {
    entry = point;
    last = 0;
  }

  /** Puts the chain's point into a bundle, after at least one link. The chain may go on. */
  public abstract void finish(double[] out);

  /** Returns the bundle that has these limbs in every lane. */
  static double[] inEveryLane(double... limbs) {
    double[] bundle = new double[LANES * limbs.length];
    for (int i = 0; i < bundle.length; i++) {
      bundle[i] = limbs[i / LANES];
    }
    return bundle;
  }

  /** Reads constant vectors, with spaces between them: four numbers, or one for every lane. */
  static double[] vectors(String text) {
    String[] each = text.split(" ", -1);
    double[] all = new double[LANES * each.length];
    for (int i = 0; i < all.length; i++) {
      String[] lanes = each[i / LANES].split(",", -1);
      all[i] = Double.parseDouble(lanes[i % lanes.length]);
    }
    return all;
  }
}
