package dev.trefoil.lab.counting;

import static java.math.BigInteger.ONE;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import java.math.BigInteger;

/** Multiples in any field. A row of points advances together and shares one inversion. */
final class BigMultiples implements Multiples {
  private static final int ROW = 256;
  private static final BigInteger NO_X = BigInteger.valueOf(INFINITY);

  private final EllipticCurve curve;
  private final BigInteger p;
  private final Point base;

  BigMultiples(Equation equation, BigInteger x, BigInteger y) {
    p = equation.p();
    curve = EllipticCurve.weierstrass(p, equation.a(), equation.b());
    base = curve.point(x, y);
  }

  @Override
  public boolean vanishes(BigInteger k) {
    return curve.multiply(base, k).isInfinity();
  }

  @Override
  public long[] keys(BigInteger start, BigInteger step, int count, Runnable heartbeat) {
    int width = Math.min(ROW, count);
    BigInteger[] xs = new BigInteger[width];
    BigInteger[] ys = new BigInteger[width];
    Point stride = curve.multiply(base, step);
    Point point = curve.multiply(base, start);
    for (int i = 0; i < width; i++) {
      store(point, xs, ys, i);
      point = curve.add(point, stride);
    }
    Point leap = curve.multiply(stride, BigInteger.valueOf(width));
    long[] keys = new long[count];
    for (int i = 0; i < count; i++) {
      if (i > 0 && i % width == 0 && !leap.isInfinity()) {
        heartbeat.run();
        advance(xs, ys, leap);
      }
      BigInteger x = xs[i % width];
      keys[i] = x.signum() < 0 ? INFINITY : x.longValue() & Long.MAX_VALUE;
    }
    return keys;
  }

  private static void store(Point point, BigInteger[] xs, BigInteger[] ys, int i) {
    xs[i] = point.isInfinity() ? NO_X : point.x();
    ys[i] = point.isInfinity() ? NO_X : point.y();
  }

  /** Adds a point to each of the row, by Montgomery's trick. The core takes the special cases. */
  private void advance(BigInteger[] xs, BigInteger[] ys, Point leap) {
    BigInteger leapX = leap.x();
    BigInteger leapY = leap.y();
    BigInteger[] before = new BigInteger[xs.length];
    BigInteger product = ONE;
    for (int i = 0; i < xs.length; i++) {
      before[i] = product;
      if (isChord(xs[i], leapX)) {
        product = product.multiply(xs[i].subtract(leapX)).mod(p);
      }
    }
    BigInteger inverse = product.modInverse(p);
    for (int i = xs.length - 1; i >= 0; i--) {
      if (isChord(xs[i], leapX)) {
        BigInteger slope = inverse.multiply(before[i]).multiply(ys[i].subtract(leapY)).mod(p);
        inverse = inverse.multiply(xs[i].subtract(leapX)).mod(p);
        xs[i] = slope.multiply(slope).subtract(xs[i]).subtract(leapX).mod(p);
        ys[i] = slope.multiply(leapX.subtract(xs[i])).subtract(leapY).mod(p);
      } else {
        store(xs[i].signum() < 0 ? leap : curve.add(leap, curve.point(xs[i], ys[i])), xs, ys, i);
      }
    }
  }

  private static boolean isChord(BigInteger x, BigInteger otherX) {
    return x.signum() >= 0 && !x.equals(otherX);
  }
}
