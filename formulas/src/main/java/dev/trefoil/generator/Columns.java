package dev.trefoil.generator;

import dev.trefoil.generator.Code.Value;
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
   * Adds x · y / 2^(64 − width), where the factors were shifted left by that many bits in all. The
   * upper word of their product is then the part for the next column, and the lower word holds the
   * part for this one in its top bits.
   */
  void addShiftedProduct(int column, Value x, Value y) {
    add(column + 1, code.multiplyHigh(x, y));
    String low = "(" + x + " * " + y + ") >>> " + (64 - width);
    add(column, code.let(low, Interval.unsigned(width), Code.MULTIPLY_COST + 1));
  }

  /**
   * Adds factor · x, split over two columns unless it is small. The choice rests on {@code bits},
   * the usual size of x, and not on its range, so that one text serves all ranges.
   */
  void addMultiple(int column, BigInteger factor, Value x, int bits) {
    if (factor.signum() == 0 || bits + factor.abs().bitLength() <= width + 3) {
      addWhole(column, factor, x);
    } else if (factor.abs().bitCount() == 1 && factor.bitLength() <= width) {
      int shift = factor.abs().getLowestSetBit();
      BigInteger sign = BigInteger.valueOf(factor.signum());
      String low = "(" + x + " << " + shift + ") & " + Code.mask(width);
      addWhole(column, sign, code.let(low, Interval.unsigned(width), 2));
      addWhole(column + 1, sign, code.shiftRight(x, width - shift));
    } else {
      addShiftedProduct(column, x, Code.constant(factor.shiftLeft(64 - width)));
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
