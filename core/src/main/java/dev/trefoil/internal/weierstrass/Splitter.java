package dev.trefoil.internal.weierstrass;

import dev.trefoil.internal.field.Digits;
import dev.trefoil.internal.field.Words;
import java.math.BigInteger;
import java.util.Arrays;

/** Turns a scalar into odd parts for {@link Digits}. This one gives a single part, k or k − n. */
class Splitter {
  private final long[] order;
  private final int bits;

  Splitter(BigInteger n) {
    bits = n.bitLength();
    order = Words.ofVartime(n, wordsFor(bits));
  }

  /** Returns the length of a part that has room for its digits at any window width. */
  static int wordsFor(int bits) {
    return bits / Words.BITS + 2;
  }

  /** Returns the number of parts. */
  int parts() {
    return 1;
  }

  /** Returns a bound on the bits of each part's magnitude. */
  int bits() {
    return bits;
  }

  /** Splits a scalar from 0 to n − 1. */
  long[][] split(long[] k) {
    long[] odd = Arrays.copyOf(k, order.length);
    Words.addMultiple(odd, order, (k[0] & 1) - 1);
    return new long[][] {odd};
  }

  /** Returns the β for which a second part multiplies (βx, y) where the first multiplies (x, y). */
  BigInteger beta() {
    return BigInteger.ONE;
  }

  /** Fills the rows for the parts after the first, given the first. */
  void completeTable(PointTable table, Accumulator scratch) {}
}
