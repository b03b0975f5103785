package dev.trefoil.internal.generator;

import static java.math.BigInteger.ONE;

import dev.trefoil.internal.generator.Code.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Writes field operations on limbs of known ranges, and returns the limbs of each result. */
final class FieldCode {
  private static final int COLUMN_BITS = 63;
  private static final int LIFT_BITS = 4;
  private static final int ESTIMATE_BITS = 14;

  private final LimbLayout layout;
  private final Code code;
  private final int limbs;
  private final int width;

  FieldCode(LimbLayout layout, Code code) {
    this.layout = layout;
    this.code = code;
    limbs = layout.limbs();
    width = layout.width();
  }

  List<Value> multiply(List<Value> a, List<Value> b) {
    return reduce(new Products(layout, code).multiply(a, b));
  }

  List<Value> square(List<Value> a) {
    return reduce(new Products(layout, code).square(a));
  }

  private List<Value> reduce(Columns columns) {
    if (layout.foldsFactors()) {
      return carryAround(columns);
    }
    return layout.folds() ? fold(columns) : montgomery(columns);
  }

  /** The high columns were folded as factors, so only the top limb's carry is left to wrap. */
  private List<Value> carryAround(Columns columns) {
    Value top = columns.get(limbs - 1);
    columns.addWhole(0, layout.wrap(), code.add(columns.get(limbs), code.shiftRight(top, width)));
    columns.set(limbs - 1, code.lowBits(top, width));
    return columns.carryOnce(0, limbs);
  }

  /** With p = 2^k − c, whatever weighs 2^k may weigh c instead. */
  private List<Value> fold(Columns columns) {
    BigInteger wrap = layout.wrap();
    if (2 * wrap.bitLength() > layout.p().bitLength()) {
      throw new OverflowException("p is too far from a power of two to fold");
    }
    if (layout.balanced(wrap).stream().anyMatch(Columns::isWide)) {
      liftTopColumn(columns, wrap);
    }
    // From the top down, because part of a high column lands in other high columns.
    for (int k = 2 * limbs - 1; k >= limbs; k--) {
      addMultiple(columns, k - limbs, wrap, columns.get(k), COLUMN_BITS);
    }
    Value top = columns.get(limbs - 1);
    Value excess = code.shiftRight(top, layout.topBits());
    addMultiple(columns, 0, layout.deficit(), excess, COLUMN_BITS - layout.topBits());
    columns.set(limbs - 1, code.lowBits(top, layout.topBits()));
    return columns.carryOnce(0, limbs);
  }

  /** Makes the top column positive like the others, and takes the same amount off lower down. */
  private void liftTopColumn(Columns columns, BigInteger wrap) {
    BigInteger lift = Interval.power(width + LIFT_BITS);
    columns.add(2 * limbs - 1, Code.constant(lift));
    List<BigInteger> digits = layout.balanced(wrap.shiftLeft(LIFT_BITS));
    for (int j = 0; j < limbs; j++) {
      columns.addWhole(limbs + j, digits.get(j).negate(), Code.constant(ONE));
    }
  }

  private void addMultiple(Columns columns, int first, BigInteger factor, Value x, int bits) {
    List<BigInteger> digits = layout.balanced(factor);
    for (int j = 0; j < limbs; j++) {
      if (digits.get(j).signum() != 0) {
        columns.addMultiple(first + j, digits.get(j), x, bits);
      }
    }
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
        String product = "(" + column + " * " + scaled + ") >>> " + (64 - width);
        times = code.let(product, Interval.unsigned(width), Code.LOW_COST + 1);
        // Whichever sign p₀ has, the low part of times · |p₀| just clears the column.
        boolean adds = p.get(0).signum() > 0;
        Value filled =
            adds ? code.add(column, Code.constant(Interval.unsigned(width).high())) : column;
        columns.add(i + 1, code.shiftRight(filled, width));
        Value first = Code.constant(p.get(0).abs().shiftLeft(64 - width));
        columns.addWhole(i + 1, adds ? ONE : ONE.negate(), code.multiplyHigh(times, first));
      }
      addMultiple(columns, i, layout.p().subtract(p.get(0)), times, width);
    }
    return columns.carryOnce(limbs, limbs);
  }

  /**
   * Returns an element times a positive factor of up to about 20 bits. Each limb's upper bits give
   * nearly all of its carry, and what is left of the wrapped product is then small and exact.
   */
  List<Value> timesWord(List<Value> element, BigInteger factor) {
    if (!layout.folds()) {
      throw new OverflowException("only a folded layout multiplies by a word");
    }
    int dropped = factor.bitLength();
    Columns columns = new Columns(code, width, limbs);
    for (int i = 0; i < limbs; i++) {
      int bits = i == limbs - 1 ? layout.topBits() : width;
      Value rough = code.addMultiple(Value.ZERO, factor, code.shiftRight(element.get(i), dropped));
      Value carry = code.shiftRight(rough, bits - dropped);
      Interval rest =
          new Interval(BigInteger.ZERO, Interval.power(bits).add(factor.shiftLeft(dropped)));
      String wrapped =
          "%s * %s - (%s << %d)".formatted(element.get(i), Code.literal(factor), carry, bits);
      columns.add(i, code.let(wrapped, rest, Code.LOW_COST + 2));
      columns.addWhole((i + 1) % limbs, i == limbs - 1 ? layout.deficit() : ONE, carry);
    }
    return IntStream.range(0, limbs).mapToObj(columns::get).toList();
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
        columns.addWhole(i, p.get(i).negate(), quotient);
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
    // With t = ⌊top / 2^s⌋ and q = ⌊t · K / 2^e⌋, for K·d = 2^(s + e) − r, the remainder is
    // t · r / 2^e, plus less than 2^s, plus less than d.
    int dropped = divisor.bitLength() - ESTIMATE_BITS;
    BigInteger[] reciprocal =
        Interval.power(dropped + 2 * ESTIMATE_BITS).divideAndRemainder(divisor);
    Value head = code.shiftRight(top, dropped);
    Value quotient =
        code.shiftRight(code.addMultiple(Value.ZERO, reciprocal[0], head), 2 * ESTIMATE_BITS);
    Interval range =
        head.range()
            .times(reciprocal[1])
            .shiftRight(2 * ESTIMATE_BITS)
            .plus(new Interval(BigInteger.ZERO, divisor.add(Interval.power(dropped)).add(ONE)));
    String remainder = top + " - " + quotient + " * " + Code.literal(divisor);
    columns.set(limbs - 1, code.let(remainder, range, Code.LOW_COST + 1));
    return quotient;
  }
}
