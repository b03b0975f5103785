package dev.trefoil.internal.generator;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * How elements modulo p are held: in signed limbs, where limb i weighs 2^(width · i).
 *
 * @param folds whether products are reduced by folding, which needs p = 2^k − c with a small c;
 *     otherwise elements are in Montgomery's form
 */
record LimbLayout(BigInteger p, int limbs, int width, boolean folds) {
  /** Returns the layout with the fewest limbs of this width that could work. */
  static LimbLayout of(BigInteger p, int width, boolean folds) {
    int bits = p.bitLength() + (folds ? 0 : 2);
    return new LimbLayout(p, (bits + width - 1) / width, width, folds);
  }

  /** Returns the R by which a product is divided. */
  BigInteger radix() {
    return Interval.power(folds ? 0 : limbs * width);
  }

  /** Returns the number of p's bits that fall in the top limb. */
  int topBits() {
    return p.bitLength() - (limbs - 1) * width;
  }

  /** Returns the c of p = 2^k − c. */
  BigInteger deficit() {
    return Interval.power(p.bitLength()).subtract(p);
  }

  /** Returns what the weight of the column above the top limb comes to, modulo p. */
  BigInteger wrap() {
    return deficit().shiftLeft(width - topBits());
  }

  /** Tells whether the wrap is so small that it can go into a factor, before the product. */
  boolean foldsFactors() {
    return folds && topBits() == width && wrap().bitLength() <= 5;
  }

  /** Cuts a constant into limbs of either sign, which makes a run of ones cost one limb. */
  List<BigInteger> balanced(BigInteger value) {
    List<BigInteger> digits = new ArrayList<>();
    BigInteger rest = value;
    for (int i = 0; i < limbs - 1; i++) {
      BigInteger next = rest.add(Interval.power(width - 1)).shiftRight(width);
      digits.add(rest.subtract(next.shiftLeft(width)));
      rest = next;
    }
    digits.add(rest);
    return digits;
  }

  /**
   * Returns the range of each limb of a stored element, one that passes between methods. The ranges
   * are symmetric, so negation needs no carry.
   */
  List<Interval> stored() {
    BigInteger limb = Interval.power(width).add(Interval.power(width / 2));
    List<Interval> ranges = new ArrayList<>(Collections.nCopies(limbs - 1, Interval.within(limb)));
    ranges.add(Interval.within(p.add(p.shiftRight(1)).shiftRight((limbs - 1) * width)));
    return ranges;
  }

  boolean isStored(List<Interval> ranges) {
    List<Interval> allowed = stored();
    for (int i = 0; i < limbs; i++) {
      if (!allowed.get(i).contains(ranges.get(i))) {
        return false;
      }
    }
    return true;
  }

  /** Returns the range of the number that limbs in these ranges stand for. */
  Interval value(List<Interval> ranges) {
    Interval sum = Interval.ZERO;
    for (int i = 0; i < limbs; i++) {
      sum = sum.plus(ranges.get(i).times(Interval.power(i * width)));
    }
    return sum;
  }

  @Override
  public String toString() {
    return limbs + " limbs of " + width + " bits, " + (folds ? "folded" : "in Montgomery's form");
  }
}
