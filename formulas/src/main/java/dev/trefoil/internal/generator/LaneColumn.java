package dev.trefoil.internal.generator;

import dev.trefoil.internal.generator.LaneCode.Lane;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One column of a product in lanes. It first collects its terms, those of the reduction included.
 * It is then <i>settled</i> once: wide terms are split, and their high part moves to the column
 * above.
 */
final class LaneColumn {
  /** A term, whose factors are fetched only when it is taken in. */
  private record Pair(Supplier<Lane> left, Lane right) {}

  private final LaneCode code;
  private final int unit;
  private final int width;
  private final Deque<Pair> wide = new ArrayDeque<>();
  private double wideTotal;
  private int wideTerms;
  private @Nullable LaneSplit split;
  private final List<Pair> narrow = new ArrayList<>();
  private @Nullable Lane sum;
  private @Nullable Lane last;

  /** Whether the sum still lacks the anchor that the high part from below will bring. */
  private boolean lowered;

  /** A high part that came before this column was settled. */
  private @Nullable LaneSplit early;

  private boolean settled;

  LaneColumn(LaneCode code, int unit, int width) {
    this.code = code;
    this.unit = unit;
    this.width = width;
  }

  /**
   * Adds a product of so many units, which is split unless it is small or {@code whole} says so.
   */
  void addProduct(Supplier<Lane> x, Lane y, double size, boolean whole) {
    boolean fits = whole || size <= Math.scalb(1.0, width);
    if (settled && !fits) {
      throw new OverflowException("a term comes after its column is settled");
    }
    (fits ? narrow : wide).add(new Pair(x, y));
    wideTotal = fits ? wideTotal : LaneCode.up(wideTotal + size);
    wideTerms += fits ? 0 : 1;
  }

  /** Adds a value after all else, since it will be the last to be ready. */
  void addLast(Lane value) {
    last = value;
  }

  private void add(Lane value) {
    sum = sum == null ? value : code.add(sum, value);
  }

  /**
   * Sizes the split by a rehearsal of this column, which saw the reduction's terms too. So it can
   * take in terms before all are known, and the column above can know its grain.
   */
  void planFrom(LaneColumn rehearsed, @Nullable LaneColumn below) {
    if (rehearsed.wideTerms > 0) {
      split =
          new LaneSplit(
              code, unit, width, rehearsed.wideTotal * (1 + 0x1p-20), rehearsed.wideTerms);
      lowered = below != null && below.split != null && below.split.hasFinestGrain();
    }
  }

  /** Takes in waiting terms until at most so many are left. */
  void takeAllBut(int left) {
    while (wide.size() > left && split != null) {
      Pair pair = wide.remove();
      Lane x = pair.left.get();
      add(
          lowered && split.isEmpty()
              ? split.takeLessAnchorBelow(x, pair.right)
              : split.take(x, pair.right));
    }
  }

  int waiting() {
    return wide.size();
  }

  /** Splits the wide terms that are left, and passes their high part up. */
  void settle(LaneColumn above) {
    settled = true;
    if (split == null && wideTerms > 0) {
      split = new LaneSplit(code, unit, width, wideTotal, wideTerms);
    }
    takeAllBut(0);
    if (early != null) {
      addHigh(early);
    }
    if (split != null) {
      above.addHigh(split);
    }
  }

  /** Adds a high part or a carry from the column below. */
  void addHigh(LaneSplit below) {
    if (!settled) {
      early = below;
    } else if (!lowered) {
      sum = below.addTo(sum);
    } else {
      sum = below.addAnchoredTo(Objects.requireNonNull(sum));
      lowered = false;
    }
  }

  /** Returns the sum so far, even if it is lowered, for a fence. */
  @Nullable Lane partial() {
    return sum;
  }

  /** Returns the settled column's value. */
  Lane sum() {
    if (!settled || lowered) {
      throw new IllegalStateException("a column is needed before it is complete");
    }
    for (Pair pair : narrow) {
      sum =
          sum == null
              ? code.multiply(pair.left.get(), pair.right)
              : code.addProduct(sum, pair.left.get(), pair.right);
    }
    narrow.clear();
    if (last != null) {
      add(last);
      last = null;
    }
    if (sum == null) {
      throw new OverflowException("a column is empty");
    }
    return sum;
  }

  /** Leaves half a unit of the column above, and returns the rest as a carry. */
  LaneSplit close() {
    LaneSplit split = new LaneSplit(code, unit, width, sum().bound, 1);
    sum = split.take(sum());
    return split;
  }
}
