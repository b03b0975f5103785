package dev.trefoil.lab.attacks;

import static java.math.BigInteger.ONE;

import dev.trefoil.lab.arithmetic.MontgomeryRing;
import dev.trefoil.support.Cancellation;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One curve of Lenstra's method. It finds a prime p of n if the order of its point modulo p has
 * only prime powers up to B1 (stage 1), but for one more prime up to B2 (stage 2).
 */
final class LenstraAttempt {
  /** A divisor other than 1 and n, and the stage that found it. */
  record Split(BigInteger divisor, int stage) {}

  /** B2 over B1, at which the stages take about equally long. */
  static final int SECOND_BOUND = 100;

  /** How far past B2 the sieve must reach. */
  static final int WHEEL = 2310;

  private final BigInteger n;
  private final int b1;
  private final Sieve sieve;
  private final MontgomeryRing ring;

  LenstraAttempt(BigInteger n, int b1, Sieve sieve) {
    this.n = n;
    this.b1 = b1;
    this.sieve = sieve;
    ring = new MontgomeryRing(n);
  }

  /** Tries Suyama's curve for σ ≥ 6, whose order is a multiple of 12. */
  Optional<Split> run(long sigma) {
    BigInteger u = BigInteger.valueOf(sigma).pow(2).subtract(BigInteger.valueOf(5));
    BigInteger v = BigInteger.valueOf(sigma).shiftLeft(2);
    BigInteger denominator = u.pow(3).multiply(v).shiftLeft(4);
    if (!denominator.gcd(n).equals(ONE)) {
      return split(denominator.gcd(n), 1);
    }
    BigInteger numerator = v.subtract(u).pow(3).multiply(u.shiftLeft(1).add(u).add(v));
    MontgomeryCurve curve =
        new MontgomeryCurve(ring, numerator.multiply(denominator.modInverse(n)));
    MontgomeryCurve.Xz start = curve.point(ring.of(u.pow(3)), ring.of(v.pow(3)));
    MontgomeryCurve.Xz q = stageOne(curve, start, false);
    BigInteger divisor = ring.gcd(q.z);
    if (divisor.equals(n)) {
      divisor = ring.gcd(stageOne(curve, start, true).z);
    }
    return divisor.equals(ONE) ? split(ring.gcd(stageTwo(curve, q)), 2) : split(divisor, 1);
  }

  private Optional<Split> split(BigInteger divisor, int stage) {
    return divisor.equals(ONE) || divisor.equals(n)
        ? Optional.empty()
        : Optional.of(new Split(divisor, stage));
  }

  /**
   * Multiplies by every prime power up to B1.
   *
   * @param careful whether to stop at the first divisor, for when all primes of n came at once
   */
  private MontgomeryCurve.Xz stageOne(
      MontgomeryCurve curve, MontgomeryCurve.Xz start, boolean careful) {
    MontgomeryCurve.Xz q = start;
    for (int prime = 2; prime <= b1; prime = sieve.next(prime)) {
      Cancellation.check();
      for (long power = prime; power <= b1; power *= prime) {
        q = curve.multiply(q, prime);
        if (careful && !ring.gcd(q.z).equals(ONE)) {
          return q;
        }
      }
    }
    return q;
  }

  /**
   * The baby-step giant-step continuation. If (mD ± j)Q = O modulo p, then mDQ and jQ have the same
   * x there. Returns the product of the differences in x, over all primes mD ± j up to B2.
   */
  private long[] stageTwo(MontgomeryCurve curve, MontgomeryCurve.Xz q) {
    int wheel = b1 > WHEEL / 2 ? WHEEL : 210;
    List<Baby> babies = babies(curve, q, wheel);
    int first = (b1 + wheel / 2) / wheel;
    MontgomeryCurve.Xz stride = curve.multiply(q, wheel);
    MontgomeryCurve.Xz giant = curve.multiply(stride, first);
    MontgomeryCurve.Xz next = curve.multiply(stride, first + 1);
    long[] product = ring.of(ONE);
    long[] xz = ring.zero();
    long[] term = ring.zero();
    long[] sum = ring.zero();
    for (int centre = first * wheel; centre - wheel / 2 <= SECOND_BOUND * b1; centre += wheel) {
      Cancellation.check();
      ring.multiply(xz, giant.x, giant.z);
      for (Baby baby : babies) {
        if (sieve.isPrime(centre - baby.j) || sieve.isPrime(centre + baby.j)) {
          // X·Zj − Xj·Z = (X − Xj)(Z + Zj) − X·Z + Xj·Zj, with one new product.
          ring.subtract(term, giant.x, baby.point.x);
          ring.add(sum, giant.z, baby.point.z);
          ring.multiply(term, term, sum);
          ring.subtract(term, term, xz);
          ring.add(term, term, baby.xz);
          ring.multiply(product, product, term);
        }
      }
      MontgomeryCurve.Xz spent = giant;
      curve.add(spent, next, stride, giant);
      giant = next;
      next = spent;
    }
    return product;
  }

  private final class Baby {
    final int j;
    final MontgomeryCurve.Xz point;
    final long[] xz = ring.zero();

    Baby(int j, MontgomeryCurve.Xz point) {
      this.j = j;
      this.point = point;
      ring.multiply(xz, point.x, point.z);
    }
  }

  /** Returns jQ for each j below D/2 that is prime to D. */
  private List<Baby> babies(MontgomeryCurve curve, MontgomeryCurve.Xz q, int wheel) {
    List<Baby> babies = new ArrayList<>();
    MontgomeryCurve.Xz two = curve.multiply(q, 2);
    MontgomeryCurve.Xz before = q;
    MontgomeryCurve.Xz current = q;
    for (int j = 1; j < wheel / 2; j += 2) {
      if (BigInteger.valueOf(j).gcd(BigInteger.valueOf(wheel)).equals(ONE)) {
        babies.add(new Baby(j, current));
      }
      MontgomeryCurve.Xz following = curve.copy(current);
      curve.add(following, current, two, before);
      before = current;
      current = following;
    }
    return babies;
  }
}
