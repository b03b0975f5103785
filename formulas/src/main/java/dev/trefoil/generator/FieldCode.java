package dev.trefoil.generator;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;

import dev.trefoil.generator.Code.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Writes field operations on limbs of known ranges, and returns the limbs of each result. */
final class FieldCode {
  private static final int COLUMN_BITS = 63;

  private final Layout layout;
  private final Code code;
  private final int limbs;
  private final int width;

  FieldCode(Layout layout, Code code) {
    this.layout = layout;
    this.code = code;
    limbs = layout.limbs();
    width = layout.width();
  }

  List<Value> multiply(List<Value> a, List<Value> b) {
    List<Value> left = shifted(a, (64 - width) / 2);
    List<Value> right = shifted(b, (65 - width) / 2);
    Columns columns = new Columns(code, width, 2 * limbs);
    for (int k = 0; k < 2 * limbs - 1; k++) {
      for (int i = Math.max(0, k - limbs + 1); i <= Math.min(k, limbs - 1); i++) {
        columns.addShiftedProduct(k, left.get(i), right.get(k - i));
      }
    }
    return reduce(columns);
  }

  /** Computes each mixed product once, and doubles their sums. */
  List<Value> square(List<Value> a) {
    List<Value> left = shifted(a, (64 - width) / 2);
    List<Value> right = width % 2 == 0 ? left : shifted(a, (65 - width) / 2);
    Columns mixed = new Columns(code, width, 2 * limbs);
    Columns columns = new Columns(code, width, 2 * limbs);
    for (int k = 0; k < 2 * limbs - 1; k++) {
      for (int i = Math.max(0, k - limbs + 1); 2 * i <= k; i++) {
        (2 * i == k ? columns : mixed).addShiftedProduct(k, left.get(i), right.get(k - i));
      }
      columns.addWhole(k, TWO, mixed.get(k));
    }
    return reduce(columns);
  }

  private List<Value> shifted(List<Value> element, int bits) {
    return element.stream().map(limb -> code.shiftLeft(limb, bits)).toList();
  }

  private List<Value> reduce(Columns columns) {
    return layout.folds() ? fold(columns) : montgomery(columns);
  }

  /** With p = 2^k − c, whatever weighs 2^k may weigh c instead. */
  private List<Value> fold(Columns columns) {
    BigInteger factor = layout.deficit().shiftLeft(width - layout.topBits());
    // The top column goes first, because part of it lands in column `limbs`.
    columns.addMultiple(limbs - 1, factor, columns.get(2 * limbs - 1), COLUMN_BITS);
    for (int k = 2 * limbs - 2; k >= limbs; k--) {
      columns.addMultiple(k - limbs, factor, columns.get(k), COLUMN_BITS);
    }
    Value top = columns.get(limbs - 1);
    columns.addMultiple(
        0,
        layout.deficit(),
        code.shiftRight(top, layout.topBits()),
        COLUMN_BITS - layout.topBits());
    columns.set(limbs - 1, code.lowBits(top, layout.topBits()));
    return columns.carryOnce(0, limbs);
  }

  /** Clears each low column by adding a multiple of p, whose limbs are constants in the code. */
  private List<Value> montgomery(Columns columns) {
    List<BigInteger> p = layout.balanced(layout.p());
    BigInteger inverse = layout.p().negate().modInverse(Interval.power(width));
    String scaled = Code.literal(BigInteger.valueOf(inverse.shiftLeft(64 - width).longValue()));
    for (int i = 0; i < limbs; i++) {
      Value column = columns.get(i);
      Value times;
      if (p.get(0).equals(ONE.negate())) {
        times = code.lowBits(column, width);
        columns.add(i + 1, code.shiftRight(column, width));
      } else {
        String product = "(" + column + " * " + scaled + ") >> " + (64 - width);
        times = code.let(product, Interval.signed(width), Code.MULTIPLY_COST + 1);
        // The low part of times · p₀ fills the column up to the next multiple of 2^width.
        Value filled = code.add(column, Code.constant(Interval.unsigned(width).high()));
        columns.add(i + 1, code.shiftRight(filled, width));
        Value first = Code.constant(p.get(0).shiftLeft(64 - width));
        columns.add(i + 1, code.multiplyHigh(times, first));
      }
      for (int j = 1; j < limbs; j++) {
        columns.addMultiple(i + j, p.get(j), times, width);
      }
    }
    return columns.carryOnce(limbs, limbs);
  }

  /** Returns Σ factor · element, limb by limb, without carries. */
  List<Value> sum(List<BigInteger> factors, List<List<Value>> elements) {
    List<Value> sums = new ArrayList<>();
    for (int i = 0; i < limbs; i++) {
      Value sum = Value.ZERO;
      for (int term = 0; term < factors.size(); term++) {
        sum = code.addMultiple(sum, factors.get(term), elements.get(term).get(i));
      }
      sums.add(sum);
    }
    return sums;
  }

  /** Carries, and takes away a multiple of p if the top limb is too large to be stored. */
  List<Value> normalize(List<Value> element) {
    Columns columns = new Columns(code, width, limbs);
    for (int i = 0; i < limbs; i++) {
      columns.set(i, element.get(i));
    }
    Value top = element.get(limbs - 1);
    Interval withCarry = top.range().plus(Interval.signed(65 - width));
    if (!layout.stored().get(limbs - 1).contains(withCarry)) {
      List<BigInteger> p = layout.balanced(layout.p());
      Value quotient = divideTop(columns, top, p.get(limbs - 1));
      for (int i = 0; i < limbs - 1; i++) {
        columns.addMultiple(
            i, p.get(i).negate(), quotient, quotient.range().magnitude().bitLength());
      }
    }
    return columns.carryOnce(0, limbs);
  }

  /** Returns about the top limb divided by p's, and leaves the remainder in its column. */
  private Value divideTop(Columns columns, Value top, BigInteger divisor) {
    int bits = layout.topBits();
    BigInteger gap = Interval.power(bits).subtract(divisor);
    if (gap.bitLength() < bits - 12) {
      Value quotient = code.shiftRight(top, bits);
      columns.set(limbs - 1, code.addMultiple(code.lowBits(top, bits), gap, quotient));
      return quotient;
    }
    // With q = ⌊top · K / 2^64⌋, the remainder is top · (2^64 − K·d) / 2^64 plus less than d.
    BigInteger[] reciprocal = Interval.power(64).divideAndRemainder(divisor);
    Value quotient = code.multiplyHigh(top, Code.constant(reciprocal[0]));
    Interval range =
        top.range()
            .times(reciprocal[1])
            .shiftRight(64)
            .plus(new Interval(BigInteger.ZERO, divisor.add(ONE)));
    String remainder = top + " - " + quotient + " * " + Code.literal(divisor);
    columns.set(limbs - 1, code.let(remainder, range, Code.MULTIPLY_COST + 1));
    return quotient;
  }
}
