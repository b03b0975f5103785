package dev.trefoil.lab.attacks;

import static java.math.BigInteger.ONE;

import dev.trefoil.curve.Point;
import dev.trefoil.formula.Projection;
import dev.trefoil.internal.field.Words;
import dev.trefoil.lab.arithmetic.MontgomeryRing;
import dev.trefoil.support.Meter;
import dev.trefoil.support.Parallel;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Map;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Pollard's rho in a group of prime order l on a short Weierstrass curve, in van Oorschot and
 * Wiener's parallel form. Many walks step through points aG + bQ, each adding one of a few fixed
 * points as its x dictates. Walks that meet stay together, and notice at the next point whose x has
 * some zero bits. That takes about 1.25·√l steps.
 */
final class Rho {
  private static final int JUMP_BITS = 6;

  /** The walks of one thread share an inversion, which leaves six products a step. */
  private static final int WALKS = 128;

  /** The chance that so many times √l steps find nothing, where there is a logarithm, is e^−72. */
  private static final int PATIENCE = 12;

  private record Combination(long a, long b) {}

  /** The point aG + bQ. */
  private static final class Walk {
    final long[] x;
    final long[] y;
    long a;
    long b;

    Walk(long[] x, long[] y, long a, long b) {
      this.x = x;
      this.y = y;
      this.a = a;
      this.b = b;
    }
  }

  private final Point g;
  private final Point q;
  private final BigInteger l;
  private final long order;
  private final long seed;
  private final long rarity;
  private final Walk[] jumps = new Walk[1 << JUMP_BITS];
  private final Map<Long, Combination> distinguished = new ConcurrentHashMap<>();

  Rho(Point g, Point q, BigInteger l, long seed) {
    this.g = g;
    this.q = q;
    this.l = l;
    this.seed = seed;
    order = l.longValueExact();
    rarity = 1L << Math.max(0, l.bitLength() / 2 - 13);
    MontgomeryRing ring = new MontgomeryRing(g.curve().p());
    SplittableRandom random = new SplittableRandom(seed).split();
    Arrays.setAll(jumps, i -> start(ring, random));
  }

  private Walk start(MontgomeryRing ring, SplittableRandom random) {
    while (true) {
      long a = random.nextLong(order);
      long b = random.nextLong(order);
      Point point = g.curve().add(times(a, g), times(b, q)).in(Projection.AFFINE);
      if (!point.isInfinity()) {
        return new Walk(ring.of(point.x()), ring.of(point.y()), a, b);
      }
    }
  }

  private static Point times(long k, Point point) {
    return PohligHellman.times(BigInteger.valueOf(k), point);
  }

  /** Returns the logarithm, or nothing if Q is not a multiple of G. Adds its steps to a count. */
  OptionalLong solve(int threads, AtomicLong steps, Meter progress) {
    long root = l.sqrt().longValue();
    long before = steps.get();
    long limit = PATIENCE * (root + rarity * WALKS * threads);
    String stage = "steps of rho on " + l.bitLength() + " bits, against the mean";
    return Parallel.first(
        threads,
        thread -> {
          Herd herd = new Herd(new SplittableRandom(seed + 1 + thread));
          OptionalLong k = OptionalLong.empty();
          for (long done = 0; k.isEmpty() && done < limit; done = steps.addAndGet(WALKS) - before) {
            progress.report(stage, done, root + root / 4);
            herd.step();
            k = herd.lookForMeeting();
          }
          return k;
        });
  }

  /** One thread's walks. */
  private final class Herd {
    private final MontgomeryRing ring = new MontgomeryRing(g.curve().p());
    private final SplittableRandom random;
    private final Walk[] walks = new Walk[WALKS];
    private final long[][] runs = new long[WALKS][];
    private final long[][] products = new long[WALKS + 1][];
    private final long[] inverse = ring.zero();
    private final long[] slope = ring.zero();
    private final long[] t = ring.zero();

    Herd(SplittableRandom random) {
      this.random = random;
      Arrays.setAll(walks, i -> start(ring, random));
      Arrays.setAll(runs, i -> ring.zero());
      Arrays.setAll(products, i -> ring.of(ONE));
    }

    private Walk jump(Walk walk) {
      return jumps[(int) walk.x[0] & (jumps.length - 1)];
    }

    /** Adds each walk's jump, inverting all the runs in x at once by Montgomery's trick. */
    void step() {
      for (int i = 0; i < WALKS; i++) {
        while (Arrays.equals(walks[i].x, jump(walks[i]).x)) {
          walks[i] = start(ring, random);
        }
        ring.subtract(runs[i], jump(walks[i]).x, walks[i].x);
        ring.multiply(products[i + 1], products[i], runs[i]);
      }
      ring.invert(inverse, products[WALKS]);
      for (int i = WALKS - 1; i >= 0; i--) {
        ring.multiply(slope, inverse, products[i]);
        ring.multiply(inverse, inverse, runs[i]);
        advance(walks[i], jump(walks[i]));
      }
    }

    /** The affine addition, once {@code slope} holds the inverse of the run. */
    private void advance(Walk walk, Walk jump) {
      ring.subtract(t, jump.y, walk.y);
      ring.multiply(slope, slope, t);
      ring.multiply(t, slope, slope);
      ring.subtract(t, t, jump.x);
      ring.subtract(walk.x, t, walk.x);
      ring.subtract(t, jump.x, walk.x);
      ring.multiply(t, t, slope);
      ring.subtract(walk.y, t, jump.y);
      walk.a += jump.a - (walk.a + jump.a >= order ? order : 0);
      walk.b += jump.b - (walk.b + jump.b >= order ? order : 0);
    }

    OptionalLong lookForMeeting() {
      for (int i = 0; i < WALKS; i++) {
        Walk walk = walks[i];
        if (((walk.x[0] >> JUMP_BITS) & (rarity - 1)) == 0) {
          long key = walk.x[0] | (walk.x.length > 1 ? walk.x[1] << Words.BITS : 0);
          Combination other = distinguished.putIfAbsent(key, new Combination(walk.a, walk.b));
          if (other != null) {
            OptionalLong k = logarithm(walk, other);
            if (k.isPresent()) {
              return k;
            }
            walks[i] = start(ring, random);
          }
        }
      }
      return OptionalLong.empty();
    }
  }

  /** Equal x means aG + bQ = ±(a′G + b′Q). Both signs are tried, and the answer is checked. */
  private OptionalLong logarithm(Walk walk, Combination other) {
    for (int sign : new int[] {1, -1}) {
      BigInteger db = BigInteger.valueOf(walk.b - sign * other.b).mod(l);
      if (db.signum() != 0) {
        BigInteger da = BigInteger.valueOf(sign * other.a - walk.a);
        long k = da.multiply(db.modInverse(l)).mod(l).longValue();
        if (times(k, g).equals(q)) {
          return OptionalLong.of(k);
        }
      }
    }
    return OptionalLong.empty();
  }
}
