package dev.trefoil.internal.generator;

import static java.math.BigInteger.ONE;

import dev.trefoil.internal.generator.LaneCode.Node;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Field arithmetic in lanes, on limbs of about 24 bits and either sign. A product of two limbs, and
 * a column of such products, is exact in a double. Carries round to nearest.
 *
 * @param layout the limbs; elements are never in Montgomery's form
 * @param highCarries how often the upper columns of a product are carried before they are folded
 * @param topFolds how often the top limb is cut down before its quotient by p is taken
 */
record LaneField(LimbLayout layout, int highCarries, int topFolds) {
  /** The first factor of a product may be a sum of so many stored elements. */
  static final int FACTOR_SUMMANDS = 4;

  /** A sum of so many stored elements can be normalized. */
  static final int SUMMANDS = 16;

  private static final int ROW_PASS = 70;
  private static final int CHAIN = 4;

  /** Returns the limb ranges of a sum of stored elements. */
  List<Interval> ranges(int summands) {
    BigInteger limb = Interval.power(layout.width() - 1).add(Interval.power(10));
    BigInteger top = topOfP().shiftRight(1).add(topOfP().shiftRight(6)).add(Interval.power(5));
    List<BigInteger> bounds = new ArrayList<>(Collections.nCopies(layout.limbs() - 1, limb));
    bounds.add(top);
    return bounds.stream()
        .map(b -> Interval.within(b.multiply(BigInteger.valueOf(summands))))
        .toList();
  }

  private BigInteger topOfP() {
    return layout.balanced(layout.p()).get(layout.limbs() - 1);
  }

  /** Writes r = a · b. */
  LaneCode multiply() {
    LaneCode code = new LaneCode();
    int n = layout.limbs();
    List<Node> a = code.load("a", ranges(FACTOR_SUMMANDS));
    List<Node> b = code.load("b", ranges(1));
    List<Node> columns = new ArrayList<>();
    // A few limbs of a stay in registers while b slides past them.
    int passes = (n * n + ROW_PASS - 1) / ROW_PASS;
    int rows = Math.max((n + passes - 1) / passes, 4);
    for (int first = 0; first < n; first += rows) {
      int last = Math.min(first + rows, n) - 1;
      for (int k = first; k < last + n; k++) {
        for (int i = Math.max(first, k - n + 1); i <= Math.min(last, k); i++) {
          if (k == columns.size()) {
            columns.add(code.multiply(a.get(i), b.get(k - i)));
          } else {
            columns.set(k, code.addProduct(columns.get(k), a.get(i), b.get(k - i)));
          }
        }
      }
      code.cut();
    }
    for (int round = 0; round < highCarries; round++) {
      for (int k = 2 * n - 2; k >= n; k--) {
        carry(code, columns, k);
      }
    }
    while (columns.size() > n) {
      foldLast(code, columns);
    }
    code.cut();
    code.store("r", reduce(code, columns, topFolds));
    return code;
  }

  /** Writes the normalization of r in place. */
  LaneCode normalize() {
    LaneCode code = new LaneCode();
    code.store("r", reduce(code, code.load("r", ranges(SUMMANDS)), 0));
    return code;
  }

  /** Replaces the last column by its multiple of (its weight mod p). */
  private void foldLast(LaneCode code, List<Node> columns) {
    Node last = columns.remove(columns.size() - 1);
    BigInteger half = layout.p().shiftRight(1);
    BigInteger weight = Interval.power(layout.width() * columns.size());
    List<BigInteger> digits = layout.balanced(weight.add(half).mod(layout.p()).subtract(half));
    for (int j = 0; j < digits.size(); j++) {
      columns.set(j, code.addMultiple(columns.get(j), digits.get(j), last));
    }
  }

  private void carry(LaneCode code, List<Node> columns, int k) {
    BigInteger base = Interval.power(layout.width());
    Node carry = code.quotient(columns.get(k), base.doubleValue());
    Interval rest = Interval.within(base.shiftRight(1));
    columns.set(k, code.addProduct(columns.get(k), carry, code.constant(base.negate()), rest));
    if (k + 1 == columns.size()) {
      columns.add(carry);
    } else {
      columns.set(k + 1, code.addMultiple(columns.get(k + 1), ONE, carry));
    }
  }

  /** Takes away the nearest multiple of p, as the top limb estimates it, and then carries. */
  private List<Node> reduce(LaneCode code, List<Node> columns, int folds) {
    int top = layout.limbs() - 1;
    int topWeight = top * layout.width();
    for (int round = 0; round < folds; round++) {
      carry(code, columns, top);
      foldLast(code, columns);
    }
    if (columns.get(top - 1).range().magnitude().bitLength() > layout.width() + 4) {
      carry(code, columns, top - 1);
    }
    BigInteger p = layout.p();
    Node quotient = code.quotient(columns.get(top), Math.scalb(p.doubleValue(), -topWeight));
    BigInteger times = quotient.range().magnitude();
    // What is left of the top limb's share is half of p, and the reciprocal's error of 2^-51.
    BigInteger share = p.shiftRight(1).add(times.multiply(p).shiftRight(51)).add(BigInteger.TWO);
    BigInteger value = share.add(belowTop(columns));
    List<BigInteger> digits = layout.balanced(p);
    for (int j = 0; j < top; j++) {
      columns.set(j, code.addMultiple(columns.get(j), digits.get(j).negate(), quotient));
    }
    Interval rest = Interval.within(share.shiftRight(topWeight).add(times).add(ONE));
    columns.set(
        top, code.addProduct(columns.get(top), quotient, code.constant(topOfP().negate()), rest));
    carryAll(code, columns);
    // The carries cancel against the top limb, which the bound on the whole value shows.
    Interval topRange =
        Interval.within(value.add(belowTop(columns)).shiftRight(topWeight).add(ONE));
    if (!ranges(1).get(top).contains(topRange)
        || layout.value(ranges(1)).magnitude().compareTo(p) >= 0) {
      throw new OverflowException("the top limb is too large to be stored");
    }
    return columns;
  }

  private BigInteger belowTop(List<Node> columns) {
    List<Interval> ranges = new ArrayList<>(columns.stream().map(Node::range).toList());
    ranges.set(layout.limbs() - 1, Interval.ZERO);
    return layout.value(ranges).magnitude();
  }

  /** Runs short chains of carries side by side, then carries whatever is still too large. */
  private void carryAll(LaneCode code, List<Node> columns) {
    int top = layout.limbs() - 1;
    for (int step = 0; step < CHAIN; step++) {
      for (int k = step; k < top; k += CHAIN) {
        carry(code, columns, k);
      }
    }
    for (int k = 0; k < top; k++) {
      if (!ranges(1).get(k).contains(columns.get(k).range())) {
        carry(code, columns, k);
      }
    }
  }
}
