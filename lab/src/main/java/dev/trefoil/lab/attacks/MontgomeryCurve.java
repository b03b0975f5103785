package dev.trefoil.lab.attacks;

import dev.trefoil.lab.arithmetic.MontgomeryRing;
import java.math.BigInteger;

/** The curve By² = x³ + Ax² + x modulo n, on X and Z alone, by Montgomery's formulas. */
final class MontgomeryCurve {
  /** The points ±P, as x = X/Z. Operations write into one. */
  final class Xz {
    final long[] x = ring.zero();
    final long[] z = ring.zero();

    Xz set(long[] newX, long[] newZ) {
      System.arraycopy(newX, 0, x, 0, x.length);
      System.arraycopy(newZ, 0, z, 0, z.length);
      return this;
    }
  }

  private final MontgomeryRing ring;
  private final long[] a24;
  private final long[] s;
  private final long[] d;
  private final long[] t;

  /** Takes (A + 2)/4. */
  MontgomeryCurve(MontgomeryRing ring, BigInteger a24) {
    this.ring = ring;
    this.a24 = ring.of(a24);
    s = ring.zero();
    d = ring.zero();
    t = ring.zero();
  }

  Xz point(long[] x, long[] z) {
    return new Xz().set(x, z);
  }

  Xz copy(Xz p) {
    return point(p.x, p.z);
  }

  /** Sets r = 2P, with 5 products. r may be P. */
  void twice(Xz r, Xz p) {
    ring.add(s, p.x, p.z);
    ring.multiply(s, s, s);
    ring.subtract(d, p.x, p.z);
    ring.multiply(d, d, d);
    ring.multiply(r.x, s, d);
    ring.subtract(t, s, d);
    ring.multiply(s, a24, t);
    ring.add(s, s, d);
    ring.multiply(r.z, s, t);
  }

  /** Sets r = P + Q, given P − Q, with 6 products. r may be any of them. */
  void add(Xz r, Xz p, Xz q, Xz difference) {
    ring.subtract(s, p.x, p.z);
    ring.add(t, q.x, q.z);
    ring.multiply(s, s, t);
    ring.add(d, p.x, p.z);
    ring.subtract(t, q.x, q.z);
    ring.multiply(d, d, t);
    ring.add(t, s, d);
    ring.subtract(d, s, d);
    ring.multiply(t, t, t);
    ring.multiply(d, d, d);
    ring.multiply(t, t, difference.z);
    ring.multiply(d, d, difference.x);
    r.set(t, d);
  }

  /**
   * Returns kP for k ≥ 1, by the ladder. Without y a sum needs its difference, so this is not a
   * group law that the core's methods could use.
   */
  Xz multiply(Xz p, int k) {
    Xz low = copy(p);
    Xz high = copy(p);
    twice(high, p);
    for (int bit = Integer.highestOneBit(k) >> 1; bit > 0; bit >>= 1) {
      boolean one = (k & bit) != 0;
      add(one ? low : high, low, high, p);
      twice(one ? high : low, one ? high : low);
    }
    return low;
  }
}
