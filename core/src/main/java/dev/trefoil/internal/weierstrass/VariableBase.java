package dev.trefoil.internal.weierstrass;

import dev.trefoil.internal.field.Digits;
import java.math.BigInteger;

/**
 * Multiplies any point of the group by a secret, with signed windows from the top down.
 *
 * <p>With one part, the sum before window i's addition is s·P with s even, and the digit d is odd.
 * So s ± d is not 0, and for i &gt; 0 it is at most n/32 + 64 in size: the points never share their
 * x. With two parts, the same holds of the pair of sums, whose size is then at most 1/32 of a part,
 * while a part is at most four times the shortest pair that stands for 0. Only the last window
 * needs complete additions, unless n is so small that the bounds fail.
 */
final class VariableBase {
  private static final int WIDTH = 5;
  private static final int TINY_BITS = 8;

  private final Splitter splitter;
  private final boolean zeroA;
  private final boolean tiny;
  private final int width;
  private final int windows;

  VariableBase(Splitter splitter, BigInteger n, boolean zeroA) {
    this.splitter = splitter;
    this.zeroA = zeroA;
    tiny = n.bitLength() <= TINY_BITS;
    width = Math.min(WIDTH, n.bitLength() - 1);
    windows = (splitter.bits() + width - 1) / width;
  }

  int width() {
    return width;
  }

  /** Returns k's digits, lowest window first, and within a window one for each part. */
  int[] digits(long[] k) {
    long[][] parts = splitter.split(k);
    int[] digits = new int[parts.length * windows];
    for (int part = 0; part < parts.length; part++) {
      int[] own = Digits.odd(parts[part], width, windows);
      for (int i = 0; i < windows; i++) {
        digits[i * parts.length + part] = own[i];
      }
    }
    return digits;
  }

  /** Multiplies the accumulator's point, which must be finite, by k. */
  void multiply(Accumulator sum, long[] k) {
    PointTable table = new PointTable(sum.field.limbs(), splitter.parts(), 1 << (width - 1));
    long[] sharedZ = sum.field.one();
    if (zeroA) {
      sharedZ = table.fillWithSharedZ(0, sum);
    } else {
      table.fill(0, sum);
    }
    splitter.completeTable(table, sum);
    int[] digits = digits(k);
    int parts = splitter.parts();
    for (int i = digits.length - 1; i >= 0; i--) {
      sum.load(table, i % parts, digits[i]);
      if (i == digits.length - 1) {
        sum.start();
      } else {
        sum.add(i < parts || tiny);
      }
      sum.twice(i > 0 && i % parts == 0 ? width : 0);
    }
    sum.kernels.multiply(sum.z, sum.z, sharedZ);
  }
}
