package dev.trefoil.lab.counting;

import static java.math.BigInteger.ONE;

import dev.trefoil.support.Bounds;
import dev.trefoil.support.Meter;
import dev.trefoil.support.Parallel;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Schoof's algorithm: the order modulo each of many small primes, joined by the Chinese remainder
 * theorem. The primes are independent, so threads share them.
 */
public final class Schoof {
  /** The largest field, on which a count takes minutes. */
  public static final int MAX_BITS = 256;

  /**
   * A guess that the order is less than {@code radius} away from {@code centre}.
   *
   * @param centre the estimated order
   * @param radius Maimuţ and Matei's 2ε
   */
  public record Guess(BigInteger centre, BigInteger radius) {
    /** Tells whether the guess was right. */
    public boolean holds(BigInteger order) {
      return order.subtract(centre).abs().compareTo(radius) < 0;
    }
  }

  /**
   * A proven order.
   *
   * @param order the number of points, with the point at infinity
   * @param primes the primes that Schoof's algorithm used, smallest first
   */
  public record Count(BigInteger order, List<Integer> primes) {}

  private final Equation curve;
  private final int threads;
  private final Meter progress;
  private final BigInteger hasseWidth;

  /** Prepares to count a curve of at most {@link #MAX_BITS} bits. */
  public Schoof(Equation curve, int threads, Meter progress) {
    Bounds.bits("p", curve.p(), MAX_BITS);
    this.curve = curve;
    this.threads = Parallel.checked(threads);
    this.progress = progress;
    hasseWidth = CandidateOrders.hasse(curve.p()).count();
  }

  /** Counts by the pure algorithm, with primes until their product exceeds 4√p. */
  public Count count() {
    List<Integer> primes = primesCovering(hasseWidth);
    return new Count(narrow(CandidateOrders.hasse(curve.p()), primes).first(), primes);
  }

  /**
   * Counts as Maimuţ and Matei do, with primes until their product exceeds the guessed interval's
   * width. They then trust the guess. Here points of the curve and its twist decide between all the
   * orders in Hasse's interval that fit the residues, so a wrong guess never gives a wrong order.
   */
  public Count count(Guess guess) {
    return countCovering(guess.radius().shiftLeft(1).max(hybridWidth()).min(hasseWidth));
  }

  /** Leaves out the largest primes, and finishes with baby steps and giant steps. */
  public Count countHybrid() {
    return countCovering(hybridWidth());
  }

  private Count countCovering(BigInteger width) {
    List<Integer> primes = primesCovering(width);
    CandidateOrders left = narrow(CandidateOrders.hasse(curve.p()), primes);
    return new Count(BabyGiant.order(curve, left, progress), primes);
  }

  /**
   * Returns the order if it is prime. It counts like {@link #countHybrid}, but gives up as soon as
   * a small prime divides the order, which dismisses most curves in milliseconds.
   */
  public Optional<BigInteger> primeOrder() {
    CandidateOrders left = CandidateOrders.hasse(curve.p());
    for (int prime : primesCovering(hybridWidth())) {
      left = narrow(left, List.of(prime));
      if (left.first().mod(BigInteger.valueOf(prime)).signum() == 0) {
        return Optional.empty();
      }
    }
    return Optional.of(BabyGiant.order(curve, left, progress)).filter(Primes::isPrime);
  }

  /** Leaves as many candidates as baby steps and giant steps try in the time of one more prime. */
  private BigInteger hybridWidth() {
    return hasseWidth.shiftRight(20 + curve.p().bitLength() / 11);
  }

  private List<Integer> primesCovering(BigInteger width) {
    List<Integer> primes = new ArrayList<>();
    BigInteger product = ONE;
    for (int prime : Primes.SMALL) {
      if (product.compareTo(width) < 0 && !curve.p().equals(BigInteger.valueOf(prime))) {
        primes.add(prime);
        product = product.multiply(BigInteger.valueOf(prime));
      }
    }
    return List.copyOf(primes);
  }

  private CandidateOrders narrow(CandidateOrders candidates, List<Integer> primes) {
    int last = primes.size() - 1;
    AtomicInteger done = new AtomicInteger();
    Runnable heartbeat = () -> progress.report("Schoof's primes", done.get(), primes.size());
    // The slowest go first, so that the threads finish together.
    List<Integer> traces =
        Parallel.map(
            threads,
            primes.size(),
            i -> {
              int trace = Frobenius.traceModulo(curve, primes.get(last - i), heartbeat);
              done.incrementAndGet();
              return trace;
            });
    CandidateOrders left = candidates;
    for (int i = 0; i <= last; i++) {
      BigInteger residue = curve.p().add(BigInteger.valueOf(1L - traces.get(i)));
      left = left.congruent(residue, BigInteger.valueOf(primes.get(last - i)));
    }
    return left;
  }
}
