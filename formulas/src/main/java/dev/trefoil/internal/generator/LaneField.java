package dev.trefoil.internal.generator;

import dev.trefoil.internal.generator.LaneCode.Lane;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Field arithmetic in lanes, on signed limbs of 40 to 48 bits that are held in doubles, each times
 * its weight.
 *
 * <p>An element's <i>magnitude</i> is how many times its limbs may exceed those of a stored
 * element. Every bound in a product grows with the product of the two magnitudes, so one proof,
 * with one factor at the capacity, covers all factors within it.
 *
 * @param capacity the greatest product of two factors' magnitudes
 * @param narrowBits multiples by constants of so many bits are added without a split
 */
record LaneField(LimbLayout layout, int capacity, int narrowBits, double topBound) {
  /** The part by which a stored limb may exceed half of the next limb's unit. */
  private static final double SLACK = 1.0 / 512;

  /** Starts from the least bound on the top limb, and raises it until a product keeps it. */
  static LaneField of(LimbLayout layout, int capacity, int narrowBits) {
    double top =
        topOfMultiple(layout).doubleValue() * (0.5 + SLACK) + (layout.folds() ? 0 : 1 << 10);
    for (int round = 0; round < 4; round++) {
      LaneField field = new LaneField(layout, capacity, narrowBits, top);
      double[] reached = new double[layout.limbs()];
      LaneProduct.write(field, new LaneCode(), false, (limb, i) -> reached[i] = limb.bound);
      if (reached[layout.limbs() - 1] <= top || layout.folds()) {
        return field;
      }
      top = Math.ceil(reached[layout.limbs() - 1] * 1.25);
    }
    throw new OverflowException("the top limb keeps growing");
  }

  /** The way out of the lanes leads through words, with room for a sign. */
  LaneField {
    int wordBits = (layout.p().bitLength() / LimbMoves.WORD + 1) * LimbMoves.WORD;
    if (Math.scalb(topBound + 1, (layout.limbs() - 1) * layout.width())
        > Math.scalb(1.0, wordBits - 2)) {
      throw new OverflowException("an element does not fit its words");
    }
  }

  /**
   * Returns the multiple of p that a carry takes away: p itself, or the one next to 2^(limbs ·
   * width).
   */
  static BigInteger multiple(LimbLayout layout) {
    return layout.p().shiftLeft(layout.folds() ? layout.width() - layout.topBits() : 0);
  }

  private static BigInteger topOfMultiple(LimbLayout layout) {
    return layout.balanced(multiple(layout)).get(layout.limbs() - 1);
  }

  /**
   * Returns the exponent of the lowest limb's unit. A product has the weights of its factors if
   * this is 0 when folding, and minus the length in Montgomery's form. From about 480 bits on, the
   * columns would then leave the range of a double, so the weights are centred and a product is
   * rescaled.
   */
  int exponent() {
    int bits = layout.limbs() * layout.width();
    return 2 * (bits + LaneCode.PRECISION) > Double.MAX_EXPONENT
        ? -bits / 2
        : layout.folds() ? 0 : -bits;
  }

  /** Returns the greatest size of a stored element's limb, in its units. */
  double bound(int limb) {
    return limb == layout.limbs() - 1 ? topBound : Math.scalb(0.5 + SLACK, layout.width());
  }

  private int unit(int limb) {
    return exponent() + limb * layout.width();
  }

  List<Lane> load(LaneCode code, String array, double magnitude) {
    return IntStream.range(0, layout.limbs())
        .mapToObj(i -> code.load(array, i, unit(i), LaneCode.up(magnitude * bound(i))))
        .toList();
  }

  private void store(LaneCode code, Lane limb, int i) {
    if (limb.bound > bound(i)) {
      throw new OverflowException("a result is too large to be stored");
    }
    code.store(
        "r",
        i,
        limb.unit == unit(i) ? limb : code.multiply(limb, code.constant(1, unit(i) - limb.unit)));
  }

  /** Writes r = a · b, or r = a². */
  LaneCode product(boolean squaring) {
    LaneCode code = new LaneCode();
    LaneProduct.write(this, code, squaring, (limb, i) -> store(code, limb, i));
    return code;
  }

  /**
   * Writes the carry of r, in place: it takes away the multiple of p that the top limb suggests.
   */
  LaneCode carry(int magnitude) {
    LaneCode code = new LaneCode();
    int top = layout.limbs() - 1;
    List<Lane> limbs = load(code, "r", magnitude);
    List<BigInteger> digits = layout.balanced(multiple(layout));
    double divisor = digits.get(top).doubleValue();
    // The reciprocal is off by 2^-53 of itself, so the quotient is off by far less than 2^-10.
    double most = Math.ceil(limbs.get(top).bound / divisor) + 1;
    if (most > 0x1p40) {
      throw new OverflowException("a quotient is too large to round");
    }
    Lane rounder = code.constant(0x1.8p52, 0);
    Lane rounded =
        code.provenFma(limbs.get(top), code.constant(1 / divisor, -unit(top)), rounder, 0, 0x1p53);
    Lane quotient = code.provenSubtract(rounder, rounded, 0, most);
    List<Lane> results = new ArrayList<>();
    LaneSplit carry = null;
    for (int i = 0; i <= top; i++) {
      Lane digit = code.constant(digits.get(i).doubleValue(), unit(i));
      // A small multiple can wait until after the carry, which then need not wait for the quotient.
      boolean small =
          LaneCode.sizeOfProduct(quotient, digit) < Math.scalb(SLACK / 2, layout.width());
      Lane limb = limbs.get(i);
      LaneSplit next = null;
      if (i == top) {
        limb = code.provenFma(quotient, digit, limb, unit(i), divisor * (0.5 + 0x1p-10));
      } else {
        limb = small ? limb : code.addProduct(limb, quotient, digit);
        next = new LaneSplit(code, unit(i), layout.width(), limb.bound, 1);
        limb = next.take(limb);
        limb = small && digit.bound != 0 ? code.addProduct(limb, quotient, digit) : limb;
      }
      results.add(carry == null ? limb : carry.addTo(limb));
      carry = next;
    }
    IntStream.range(0, results.size()).forEach(i -> store(code, results.get(i), i));
    return code;
  }
}
