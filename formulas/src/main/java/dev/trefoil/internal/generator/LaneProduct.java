package dev.trefoil.internal.generator;

import dev.trefoil.internal.generator.LaneCode.Lane;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/**
 * Writes one reduced product in lanes, column by column. The reduction's terms join the columns of
 * the product, in an order that lets the processor work on the later columns while it waits for
 * them.
 *
 * <p>A limb of the result is stored as soon as it is final. No column that is left needs the
 * factors' limb in that place, so the result may overwrite a factor.
 */
final class LaneProduct {
  /**
   * So many columns grow side by side: enough to keep the processor busy, with registers to spare.
   */
  private static final int SLIDING_COLUMNS = 3;

  /** With no more limbs than this, a group of columns always fits in one pass. */
  private static final int FEW_LIMBS = 6;

  private final LaneField field;
  private final LimbLayout layout;
  private final LaneCode code;
  private final int limbs;
  private final boolean squaring;
  private final List<LaneColumn> columns = new ArrayList<>();

  /**
   * Multiplies the arrays a and b, or squares a, and passes each limb of the result with its
   * number.
   */
  static void write(LaneField field, LaneCode code, boolean squaring, ObjIntConsumer<Lane> result) {
    LaneProduct rehearsal = new LaneProduct(field, new LaneCode(), squaring);
    rehearsal.write((limb, i) -> {});
    LaneProduct product = new LaneProduct(field, code, squaring);
    for (int k = 0; k < product.columns.size(); k++) {
      product
          .columns
          .get(k)
          .planFrom(rehearsal.columns.get(k), k == 0 ? null : product.columns.get(k - 1));
    }
    product.write(result);
  }

  private LaneProduct(LaneField field, LaneCode code, boolean squaring) {
    this.field = field;
    this.code = code;
    this.squaring = squaring;
    layout = field.layout();
    limbs = layout.limbs();
    double magnitude = LaneCode.up(Math.sqrt(field.capacity()));
    List<Lane> a = field.load(code, "a", magnitude);
    List<Lane> b = squaring ? a : field.load(code, "b", magnitude);
    Map<Lane, Lane> doubled = new HashMap<>();
    for (int k = 0; k < 2 * limbs; k++) {
      LaneColumn column =
          new LaneColumn(code, 2 * field.exponent() + k * layout.width(), layout.width());
      columns.add(column);
      // A square takes each mixed product once, with one factor doubled.
      for (int i = Math.max(0, k - limbs + 1); i <= lastRow(k); i++) {
        Lane x = a.get(i);
        boolean twice = squaring && 2 * i < k;
        double size = LaneCode.sizeOfProduct(x, b.get(k - i)) * (twice ? 2 : 1);
        column.addProduct(
            () -> twice ? doubled.computeIfAbsent(x, v -> code.add(v, v)) : x,
            b.get(k - i),
            size,
            false);
      }
    }
  }

  private void write(ObjIntConsumer<Lane> result) {
    columns.get(2 * limbs - 1).settle(columns.get(0));
    if (layout.folds()) {
      fold(result);
    } else {
      montgomery(result);
    }
  }

  /** With p = 2^k − c, whatever weighs 2^k may weigh c instead. It works from the top down. */
  private void fold(ObjIntConsumer<Lane> result) {
    List<BigInteger> wrap =
        layout.balanced(
            Interval.power(limbs * layout.width()).subtract(LaneField.multiple(layout)));
    if (wrap.subList(limbs - 2, limbs).stream().anyMatch(digit -> digit.signum() != 0)) {
      throw new OverflowException("p is too far from a power of two to fold");
    }
    // Settling a column completes the one above.
    for (int above = 2 * limbs - 1; above >= 0; above--) {
      if (above > 0) {
        settle(above - 1);
      }
      if (above > limbs) {
        addMultiples(above - limbs, wrap, columns.get(above).sum(), -limbs);
      } else if (above < limbs) {
        columns.get(above + 1).addHigh(columns.get(above).close());
        if (above + 1 == limbs) {
          addMultiples(0, wrap, columns.get(limbs).sum(), -limbs);
        } else {
          result.accept(columns.get(above + 1).sum(), above + 1);
        }
      }
    }
    result.accept(columns.get(0).sum(), 0);
  }

  /** Clears each low column by adding a multiple of p. It works from the bottom up. */
  private void montgomery(ObjIntConsumer<Lane> result) {
    int width = layout.width();
    List<BigInteger> p = new ArrayList<>(layout.balanced(layout.p()));
    double first = p.set(0, BigInteger.ZERO).doubleValue();
    double inverse =
        layout.balanced(layout.p().negate().modInverse(Interval.power(width))).get(0).doubleValue();
    for (int k = 0; k < limbs; k++) {
      settle(k);
      Lane column = columns.get(k).sum();
      Lane times = column; // If p ≡ −1, a column is its own quotient, and nothing is left of it.
      if (first != -1) {
        Lane factor = code.constant(inverse, 0);
        times =
            new LaneSplit(code, column.unit, width, LaneCode.sizeOfProduct(column, factor), 1)
                .take(column, factor);
        Lane digit = code.constant(first, 0);
        double left =
            Math.scalb(LaneCode.up(column.bound + LaneCode.sizeOfProduct(times, digit)), -width);
        Lane carry = code.provenFma(times, digit, column, column.unit + width, left);
        columns.get(k + 1).addLast(carry);
      }
      addMultiples(k, p, times, 0);
    }
    // A column takes its carry only after it is closed, so that none waits for another.
    LaneSplit carry = null;
    for (int k = limbs; k < 2 * limbs; k++) {
      LaneSplit next = null;
      if (k < 2 * limbs - 1) {
        settle(k);
        next = columns.get(k).close();
      }
      if (carry != null) {
        columns.get(k).addHigh(carry);
      }
      result.accept(columns.get(k).sum(), k - limbs);
      carry = next;
    }
  }

  /** Lets the next few columns take in the factors' products together, so that they share loads. */
  private void slide(int k) {
    int direction = layout.folds() ? -1 : 1;
    List<Integer> group =
        IntStream.range(0, SLIDING_COLUMNS)
            .map(j -> k + direction * j)
            .filter(j -> j >= 0 && j < 2 * limbs - 1)
            .boxed()
            .toList();
    Map<Integer, Integer> reduction = new HashMap<>();
    group.forEach(j -> reduction.put(j, Math.max(0, columns.get(j).waiting() - rowsAfter(-1, j))));
    for (int row = 0; row < limbs; row++) {
      Lane last = null;
      for (int j : group) {
        int waiting = columns.get(j).waiting();
        columns.get(j).takeAllBut(rowsAfter(row, j) + reduction.getOrDefault(j, 0));
        last = columns.get(j).waiting() < waiting ? columns.get(j).partial() : last;
      }
      if (last != null && row % 2 == 1) {
        code.fence(last);
      }
    }
  }

  /** Counts the products in column k whose limb of a lies above a row. */
  private int rowsAfter(int row, int k) {
    return Math.max(0, lastRow(k) - Math.max(row, k - limbs));
  }

  private int lastRow(int k) {
    return Math.min(squaring ? k / 2 : k, limbs - 1);
  }

  private void settle(int k) {
    int order = layout.folds() ? 2 * limbs - 2 - k : k;
    if (order % SLIDING_COLUMNS == 0) {
      code.mark();
      slide(k);
    }
    if (limbs > FEW_LIMBS) {
      code.mark();
    }
    columns.get(k).settle(columns.get(k + 1));
  }

  /**
   * Adds x · digit j to column {@code first + j}, which lies {@code distance + j} columns above x.
   */
  private void addMultiples(int first, List<BigInteger> digits, Lane x, int distance) {
    for (int j = 0; j < digits.size(); j++) {
      if (digits.get(j).signum() != 0) {
        Lane factor = code.constant(digits.get(j).doubleValue(), (distance + j) * layout.width());
        columns
            .get(first + j)
            .addProduct(
                () -> x,
                factor,
                LaneCode.sizeOfProduct(x, factor),
                factor.bound <= 1 << field.narrowBits());
      }
    }
  }
}
