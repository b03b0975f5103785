package dev.trefoil.lab.attacks;

import static java.math.BigInteger.ZERO;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.formula.Projection;
import dev.trefoil.support.Bounds;
import dev.trefoil.support.Meter;
import dev.trefoil.support.Parallel;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;

/** Solves Q = kG one prime of G's order at a time, so that the largest prime sets the cost. */
public final class PohligHellman {
  /** The longest prime factor of the order that is attempted. Each two bits double the time. */
  public static final int MAX_PRIME_BITS = 56;

  /** The longest p that is taken. */
  public static final int MAX_FIELD_BITS = 521;

  /** Below this, a table of baby steps is quicker than setting up the walks. */
  private static final int TABLE_BITS = 22;

  /**
   * The logarithm modulo one prime power.
   *
   * @param steps the point additions of the search
   */
  public record PartialLogarithm(Factor factor, BigInteger residue, String method, long steps) {}

  /**
   * The least k ≥ 0 with Q = kG.
   *
   * @param order G's own
   */
  public record Solution(BigInteger k, BigInteger order, List<PartialLogarithm> parts) {}

  private final int threads;
  private final long seed;
  private final Meter progress;

  /** The seed picks the walks. */
  public PohligHellman(int threads, long seed, Meter progress) {
    this.threads = Parallel.checked(threads);
    this.seed = seed;
    this.progress = progress;
  }

  /**
   * Returns the logarithm of Q to the base G, or nothing if Q is not a multiple of G.
   *
   * @param multiple G's order or a multiple of it, such as the number of points
   * @throws IllegalArgumentException if it is not, or if the problem is past the limits
   */
  public Optional<Solution> solve(Point base, Point target, BigInteger multiple) {
    EllipticCurve curve = base.curve();
    Bounds.bits("p", curve.p(), MAX_FIELD_BITS);
    Point g = curve.toWeierstrass(base);
    Point q = curve.toWeierstrass(target);
    Bounds.bits("the order", multiple, Factoriser.MAX_BITS);
    if (multiple.signum() <= 0 || !times(multiple, g).isInfinity()) {
      throw new IllegalArgumentException(
          "wrong order: it must be positive, and take the base point to infinity");
    }
    List<Factor> factors =
        Factor.orderOf(g, new Factoriser(threads, seed, progress).factor(multiple, 25));
    factors.forEach(PohligHellman::refuseIfTooLarge);
    BigInteger n = Factor.product(factors);
    if (!times(n, q).isInfinity()) {
      return Optional.empty();
    }
    BigInteger k = ZERO;
    List<PartialLogarithm> parts = new ArrayList<>();
    for (Factor factor : factors) {
      BigInteger power = factor.value().pow(factor.exponent());
      BigInteger others = n.divide(power);
      Optional<PartialLogarithm> part = solvePower(times(others, g), times(others, q), factor);
      if (part.isEmpty()) {
        return Optional.empty();
      }
      parts.add(part.get());
      k = k.add(part.get().residue.multiply(others).multiply(others.modInverse(power))).mod(n);
    }
    return Optional.of(new Solution(k, n, List.copyOf(parts)));
  }

  private static void refuseIfTooLarge(Factor factor) {
    int bits = factor.value().bitLength();
    if (!factor.prime() || bits > MAX_PRIME_BITS) {
      throw new IllegalArgumentException(
          "the base point's order has a %s of %d bits; the limit is a prime factor of %d bits"
              .formatted(
                  factor.prime() ? "prime factor" : "part, which did not split,",
                  bits,
                  MAX_PRIME_BITS));
    }
  }

  /** Finds the logarithm digit by digit in base l, each in the subgroup of order l. */
  private Optional<PartialLogarithm> solvePower(Point g, Point q, Factor factor) {
    BigInteger l = factor.value();
    boolean small = l.bitLength() <= TABLE_BITS;
    Point generator = times(l.pow(factor.exponent() - 1), g);
    AtomicLong steps = new AtomicLong();
    BigInteger k = ZERO;
    for (int i = 0; i < factor.exponent(); i++) {
      progress.report("digits modulo " + l, i, factor.exponent());
      Point rest = g.curve().add(q, times(k.negate(), g));
      Point target = times(l.pow(factor.exponent() - 1 - i), rest);
      OptionalLong digit =
          small || target.isInfinity()
              ? babyStepGiantStep(generator, target, l.longValue(), steps)
              : new Rho(generator, target, l, seed + i).solve(threads, steps, progress);
      if (digit.isEmpty()) {
        return Optional.empty();
      }
      k = k.add(BigInteger.valueOf(digit.getAsLong()).multiply(l.pow(i)));
    }
    return Optional.of(
        new PartialLogarithm(factor, k, small ? "baby-step giant-step" : "rho", steps.get()));
  }

  private static OptionalLong babyStepGiantStep(Point g, Point q, long order, AtomicLong steps) {
    if (q.isInfinity()) {
      return OptionalLong.of(0);
    }
    EllipticCurve curve = g.curve();
    long stride = (long) Math.ceil(Math.sqrt((double) order));
    Map<Point, Long> babies = new HashMap<>();
    Point point = curve.infinity();
    for (long j = 0; j < stride; j++, steps.incrementAndGet()) {
      babies.put(point, j);
      point = curve.add(point, g).in(Projection.AFFINE);
    }
    Point rest = q;
    for (long giant = 0; giant < order; giant += stride, steps.incrementAndGet()) {
      Long baby = babies.get(rest);
      if (baby != null) {
        return OptionalLong.of(giant + baby);
      }
      rest = curve.add(rest, point.negate()).in(Projection.AFFINE);
    }
    return OptionalLong.empty();
  }

  static Point times(BigInteger k, Point point) {
    return point.curve().multiply(point, k);
  }
}
