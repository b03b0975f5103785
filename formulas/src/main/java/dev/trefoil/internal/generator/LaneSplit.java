package dev.trefoil.internal.generator;

import dev.trefoil.internal.generator.LaneCode.Lane;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Sums products that are too wide for a double, exactly, as a high part and some low parts.
 *
 * <p>The high part starts from an anchor, 1.5 · 2^52 grains. Doubles of that size lie one grain
 * apart, so {@code high' = fma(x, y, high)} rounds to a whole number of grains. The difference
 * {@code high − high'} is exact, and {@code fma(x, y, high − high')} is just what the rounding
 * lost: at most half a grain. A grain is one unit of the next column, or a few if the sum needs the
 * room.
 */
final class LaneSplit {
  private static final double ANCHOR = 0x1.8p52;

  private final LaneCode code;
  private final int unit;
  private final int width;

  /** The grain is 2^grainBits units. */
  private final int grainBits;

  /** The size of the high part without its anchor, in grains. */
  private final double size;

  /** What is left of the promised total, and of the promised number of terms. */
  private double room;

  private int termsLeft;
  private @Nullable Lane high;

  /** Minus the high part without its anchor, where that came for free. */
  private @Nullable Lane negatedHigh;

  /** Prepares for so many terms, whose sizes add up to {@code total} units. */
  LaneSplit(LaneCode code, int unit, int width, double total, int terms) {
    this.code = code;
    this.unit = unit;
    this.width = width;
    room = total * (1 + 0x1p-40);
    termsLeft = terms;
    int bits = width;
    while (LaneCode.up(Math.scalb(room, -bits) + terms) >= 0x1p51) {
      bits++;
    }
    if (bits > 51) {
      throw new OverflowException("a low part would fill a double");
    }
    grainBits = bits;
    size = LaneCode.up(Math.scalb(room, -bits) + terms / 2.0);
  }

  private Lane anchor() {
    return code.constant(ANCHOR, unit + grainBits);
  }

  private double halfGrain() {
    return Math.scalb(1.0, grainBits - 1);
  }

  boolean isEmpty() {
    return high == null;
  }

  /** Takes in a product, and returns its low part. */
  Lane take(Lane x, Lane y) {
    Lane before = high != null ? high : anchor();
    return lost(x, y, before, before, halfGrain());
  }

  /**
   * Takes in the first product, and returns its low part less the anchor of the column below. That
   * costs nothing, and {@link #addAnchoredTo} then needs no subtraction.
   */
  Lane takeLessAnchorBelow(Lane x, Lane y) {
    Lane lowered = code.constant(ANCHOR - Math.scalb(ANCHOR, -grainBits), unit + grainBits);
    return lost(x, y, anchor(), lowered, halfGrain() + ANCHOR);
  }

  private Lane lost(Lane x, Lane y, Lane before, Lane minuend, double bound) {
    room = Math.nextDown(room - LaneCode.sizeOfProduct(x, y));
    if (room < 0 || --termsLeft < 0) {
      throw new IllegalStateException("a split gets more than it was made for");
    }
    high = code.provenFma(x, y, before, unit + grainBits, 0x1p53);
    Lane change = code.provenSubtract(minuend, high, unit + grainBits, 0x1p53);
    return code.provenFma(x, y, change, unit, bound);
  }

  /** Takes in a value that a double holds, and returns its low part. */
  Lane take(Lane x) {
    boolean first = isEmpty();
    Lane before = high != null ? high : anchor();
    high = code.provenAdd(before, x, unit + grainBits, 0x1p53);
    Lane change = code.provenSubtract(before, high, unit + grainBits, 0x1p53);
    negatedHigh = first ? change : null;
    return code.provenAdd(x, change, unit, halfGrain());
  }

  /** Tells whether the next column can take the anchor off with {@link #takeLessAnchorBelow}. */
  boolean hasFinestGrain() {
    return grainBits == width;
  }

  /** Adds the high part to the next column's sum, from which the anchor has been taken. */
  Lane addAnchoredTo(Lane lowered) {
    double bound = LaneCode.up(LaneCode.up(lowered.bound - ANCHOR) + size);
    return code.provenAdd(lowered, Objects.requireNonNull(high), unit + width, bound);
  }

  /** Adds the high part to the next column's sum, or returns it alone. */
  Lane addTo(@Nullable Lane next) {
    double bound = Math.scalb(size, grainBits - width);
    if (next != null && negatedHigh != null) {
      return code.provenSubtract(next, negatedHigh, unit + width, LaneCode.up(next.bound + bound));
    }
    Lane own = code.provenSubtract(Objects.requireNonNull(high), anchor(), unit + width, bound);
    return next == null ? own : code.add(next, own);
  }
}
