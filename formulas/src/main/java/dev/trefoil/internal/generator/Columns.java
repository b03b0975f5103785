package dev.trefoil.internal.generator;

import dev.trefoil.internal.generator.Code.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A number under construction, as a sum of columns of weight 2^(width · i) that carry late. */
final class Columns {
  private final Code code;
  private final int width;
  private final List<Value> sums;

  Columns(Code code, int width, int count) {
    this.code = code;
    this.width = width;
    sums = new ArrayList<>(Collections.nCopies(count, Value.ZERO));
  }

  Value get(int column) {
    return sums.get(column);
  }

  void set(int column, Value value) {
    sums.set(column, value);
  }

  void addWhole(int column, BigInteger factor, Value x) {
    sums.set(column, code.addMultiple(sums.get(column), factor, x));
  }

  void add(int column, Value x) {
    addWhole(column, BigInteger.ONE, x);
  }

  /**
   * Adds factor · x for x ≥ 0. The factor is shifted left by 64 − width, so that the upper word of
   * the product is the part for the next column, and the lower word holds the rest in its top bits.
   */
  private void addWide(int column, BigInteger factor, Value x) {
    BigInteger sign = BigInteger.valueOf(factor.signum());
    Value shifted = Code.constant(factor.abs().shiftLeft(64 - width));
    addWhole(column + 1, sign, code.multiplyHigh(x, shifted));
    String low = "(" + x + " * " + shifted + ") >>> " + (64 - width);
    addWhole(column, sign, code.let(low, Interval.unsigned(width), Code.LOW_COST + 1));
  }

  /** Tells whether a column's multiple by this factor needs a wide multiplication. */
  static boolean isWide(BigInteger factor) {
    return factor.abs().bitCount() > 1 && factor.subtract(unitOf(factor)).abs().bitCount() > 1;
  }

  /** Returns the 1 or −1 at the bottom of an odd factor's signed binary form, or 0. */
  private static BigInteger unitOf(BigInteger factor) {
    return BigInteger.valueOf(!factor.testBit(0) ? 0 : factor.testBit(1) ? -1 : 1);
  }

  /**
   * Adds factor · x, split over two columns unless it is small. The choice rests on {@code bits},
   * the usual size of x, and not on its range, so that one text serves all ranges.
   */
  void addMultiple(int column, BigInteger factor, Value x, int bits) {
    if (factor.abs().bitLength() <= 1 || bits + factor.abs().bitLength() <= width + 3) {
      addWhole(column, factor, x);
    } else if (isWide(factor)) {
      addWide(column, factor, x);
    } else if (factor.testBit(0)) {
      addWhole(column, unitOf(factor), x);
      addMultiple(column, factor.subtract(unitOf(factor)), x, bits);
    } else {
      int shift = factor.abs().getLowestSetBit();
      BigInteger sign = BigInteger.valueOf(factor.signum());
      String low = "(" + x + " << " + shift + ") & " + Code.mask(width);
      addWhole(column, sign, code.let(low, Interval.unsigned(width), 2));
      addWhole(column + 1, sign, code.shiftRight(x, width - shift));
    }
  }

  /**
   * Returns limbs after one round of carries, all taken at once, so that none waits for another.
   */
  List<Value> carryOnce(int from, int count) {
    List<Value> limbs = new ArrayList<>();
    Value carry = Value.ZERO;
    for (int i = from; i < from + count - 1; i++) {
      limbs.add(code.add(code.lowBits(get(i), width), carry));
      carry = code.shiftRight(get(i), width);
    }
    limbs.add(code.add(get(from + count - 1), carry));
    return limbs;
  }
}
