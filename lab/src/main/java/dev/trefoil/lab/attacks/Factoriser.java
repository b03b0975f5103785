package dev.trefoil.lab.attacks;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.trefoil.support.Bounds;
import dev.trefoil.support.Meter;
import dev.trefoil.support.Parallel;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Factors by trial division, then roots, then Lenstra's curves with rising bounds on all threads.
 */
public final class Factoriser {
  /** The longest number that is taken. */
  public static final int MAX_BITS = 1024;

  /** The longest factor that can be asked for. Each five digits cost about twelve times as much. */
  public static final int MAX_DIGITS = 35;

  private static final int TRIAL_BITS = 12;
  private static final int CERTAINTY = 128;

  /** So many curves with this bound find a factor of so many digits about two times in three. */
  private record Effort(int digits, int b1, int curves) {}

  private static final List<Effort> LEVELS =
      List.of(
          new Effort(10, 200, 16),
          new Effort(15, 2_000, 30),
          new Effort(20, 11_000, 110),
          new Effort(25, 50_000, 350),
          new Effort(30, 250_000, 800),
          new Effort(35, 1_000_000, 2_000));

  private final int threads;
  private final Meter progress;
  private final AtomicLong sigma;
  private final AtomicLong curves = new AtomicLong();

  /** The seed picks the curves. */
  public Factoriser(int threads, long seed, Meter progress) {
    this.threads = Parallel.checked(threads);
    this.progress = progress;
    sigma = new AtomicLong(new SplittableRandom(seed).nextLong(6, 1L << 40));
  }

  /** Returns how many curves have been tried. */
  public long curves() {
    return curves.get();
  }

  /**
   * Returns the factors of n ≥ 1 in rising order. A part that resists the search for factors of so
   * many digits (rounded up to a multiple of 5) is returned as it is, marked as not prime.
   */
  public List<Factor> factor(BigInteger n, int digits) {
    Bounds.within("the digits of a factor", digits, 1, MAX_DIGITS);
    if (Bounds.bits("the number", n, MAX_BITS).signum() <= 0) {
      throw new IllegalArgumentException("the number to factor must be positive");
    }
    Map<BigInteger, Factor> found = new TreeMap<>();
    BigInteger rest = n;
    Sieve small = new Sieve(1 << (TRIAL_BITS + 1));
    for (int p = 2; p < 1 << TRIAL_BITS; p = small.next(p)) {
      BigInteger prime = BigInteger.valueOf(p);
      for (; rest.mod(prime).signum() == 0; rest = rest.divide(prime)) {
        keep(found, new Factor(prime, 1, true, "trial division"));
      }
    }
    split(rest, 1, "what is left", digits, found);
    return List.copyOf(found.values());
  }

  private static void keep(Map<BigInteger, Factor> found, Factor factor) {
    found.merge(factor.value(), factor, (old, more) -> old.toThe(old.exponent() + more.exponent()));
  }

  private void split(
      BigInteger n, int exponent, String how, int digits, Map<BigInteger, Factor> found) {
    if (n.equals(ONE)) {
      return;
    }
    if (n.isProbablePrime(CERTAINTY)) {
      keep(found, new Factor(n, exponent, true, how));
      return;
    }
    for (int power = 2; power * TRIAL_BITS <= n.bitLength(); power++) {
      BigInteger root = root(n, power);
      if (root.pow(power).equals(n)) {
        split(root, exponent * power, "a root", digits, found);
        return;
      }
    }
    for (Effort level : LEVELS) {
      Optional<LenstraAttempt.Split> split = search(n, level);
      if (split.isPresent()) {
        BigInteger divisor = split.get().divisor();
        int times = 0;
        BigInteger rest = n;
        for (; rest.mod(divisor).signum() == 0; rest = rest.divide(divisor)) {
          times++;
        }
        String curve = "stage " + split.get().stage() + ", B1 = " + level.b1;
        split(divisor, exponent * times, curve, digits, found);
        split(rest, exponent, how, digits, found);
        return;
      }
      if (level.digits >= digits) {
        break;
      }
    }
    keep(found, new Factor(n, exponent, false, how));
  }

  private static BigInteger root(BigInteger n, int power) {
    BigInteger root = ZERO;
    for (int bit = n.bitLength() / power; bit >= 0; bit--) {
      root = root.setBit(bit).pow(power).compareTo(n) <= 0 ? root.setBit(bit) : root;
    }
    return root;
  }

  private Optional<LenstraAttempt.Split> search(BigInteger n, Effort level) {
    Sieve sieve = new Sieve(LenstraAttempt.SECOND_BOUND * level.b1 + LenstraAttempt.WHEEL);
    String stage = "curves for a factor of " + level.digits + " digits";
    long before = curves.get();
    return Parallel.first(
        threads,
        thread -> {
          LenstraAttempt attempt = new LenstraAttempt(n, level.b1, sieve);
          Optional<LenstraAttempt.Split> split = Optional.empty();
          while (split.isEmpty() && curves.get() - before < level.curves) {
            progress.report(stage, curves.get() - before, level.curves);
            split = attempt.run(sigma.getAndIncrement());
            curves.incrementAndGet();
          }
          return split;
        });
  }
}
