package dev.trefoil.lab.counting;

import dev.trefoil.curve.Method;
import dev.trefoil.curve.PointArithmetic;
import java.math.BigInteger;

/** Multiples in a field that fits a word, fast enough to count a training set. */
final class WordMultiples implements Multiples, PointArithmetic<WordMultiples.Affine> {
  /** Up to here a double gives a product's quotient to within one. */
  static final int MAX_BITS = 50;

  record Affine(long x, long y) {}

  private static final Affine ZERO = new Affine(INFINITY, 0);

  private final long p;
  private final double reciprocal;
  private final long a;
  private final Affine base;

  WordMultiples(Equation curve, BigInteger x, BigInteger y) {
    p = curve.p().longValueExact();
    reciprocal = 1.0 / p;
    a = curve.a().longValueExact();
    base = new Affine(x.longValueExact(), y.longValueExact());
  }

  @Override
  public boolean vanishes(BigInteger k) {
    return multiple(k).x == INFINITY;
  }

  @Override
  public long[] keys(BigInteger start, BigInteger step, int count, Runnable heartbeat) {
    heartbeat.run();
    long[] keys = new long[count];
    Affine point = multiple(start);
    Affine stride = multiple(step);
    for (int i = 0; i < count; i++) {
      keys[i] = point.x;
      point = add(point, stride);
    }
    return keys;
  }

  private Affine multiple(BigInteger k) {
    return Method.NAF.multiplyVartime(this, base, k);
  }

  @Override
  public Affine infinity() {
    return ZERO;
  }

  @Override
  public Affine negate(Affine point) {
    return new Affine(point.x, minus(0, point.y));
  }

  @Override
  public Affine twice(Affine point) {
    return add(point, point);
  }

  @Override
  public Affine add(Affine left, Affine right) {
    if (left.x == INFINITY || right.x == INFINITY) {
      return left.x == INFINITY ? right : left;
    }
    boolean tangent = left.x == right.x;
    long run = tangent ? (left.y + right.y) % p : minus(right.x, left.x);
    if (run == 0) {
      return ZERO;
    }
    long rise = tangent ? (3 * times(left.x, left.x) + a) % p : minus(right.y, left.y);
    long slope = times(rise, invert(run));
    long x = minus(minus(times(slope, slope), left.x), right.x);
    return new Affine(x, minus(times(slope, minus(left.x, x)), left.y));
  }

  private long minus(long left, long right) {
    return left >= right ? left - right : left - right + p;
  }

  private long times(long left, long right) {
    long quotient = (long) ((double) left * (double) right * reciprocal + 0.5);
    long rest = left * right - quotient * p;
    return rest < 0 ? rest + p : rest;
  }

  private long invert(long value) {
    long rest = value;
    long earlierRest = p;
    long factor = 1;
    long earlierFactor = 0;
    while (rest != 1) {
      long quotient = earlierRest / rest;
      long nextRest = earlierRest - quotient * rest;
      long nextFactor = earlierFactor - quotient * factor;
      earlierRest = rest;
      earlierFactor = factor;
      rest = nextRest;
      factor = nextFactor;
    }
    return factor < 0 ? factor + p : factor;
  }
}
