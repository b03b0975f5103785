package dev.trefoil.lab.counting;

import dev.trefoil.support.Bounds;
import dev.trefoil.support.Meter;
import java.math.BigInteger;
import java.util.BitSet;

/** Counts points by trying every x. */
public final class BruteForce {
  /** The largest field. */
  public static final int MAX_BITS = 26;

  private BruteForce() {}

  /** Returns the number of points. */
  public static BigInteger order(Equation curve, Meter progress) {
    int p = Bounds.bits("p", curve.p(), MAX_BITS).intValue();
    long a = curve.a().longValue();
    long b = curve.b().longValue();
    BitSet squares = new BitSet(p);
    for (long y = 1; y <= p / 2; y++) {
      squares.set((int) (y * y % p));
    }
    long points = 1;
    for (long x = 0; x < p; x++) {
      if (x % (1 << 20) == 0) {
        progress.report("Trying every x", x, p);
      }
      int right = (int) (((x * x % p + a) * x + b) % p);
      points += right == 0 ? 1 : squares.get(right) ? 2 : 0;
    }
    return BigInteger.valueOf(points);
  }
}
