package dev.trefoil.lab.counting;

import static java.math.BigInteger.ONE;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Point;
import dev.trefoil.internal.constants.Choices;
import dev.trefoil.lab.arithmetic.PointList;
import dev.trefoil.support.Bounds;
import dev.trefoil.support.Meter;
import dev.trefoil.support.Parallel;
import dev.trefoil.support.Progress;
import java.math.BigInteger;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** What every search for a curve of prime order shares. */
public final class PrimeOrderSearch {
  /** The smallest field. */
  public static final int MIN_BITS = 16;

  /** The largest field. */
  public static final int MAX_BITS = 1024;

  /** From this size, counting random curves takes too long to be the default. */
  public static final int CM_BITS = 256;

  /** SEC 1 asks for an embedding degree of at least this. */
  public static final int LEAST_EMBEDDING_DEGREE = 100;

  private enum SearchMethod {
    COUNT,
    CM
  }

  private PrimeOrderSearch() {}

  /** Tells whether a search counts random curves: by the method's name, or else by the size. */
  public static boolean byCounting(@Nullable String method, int bits) {
    return method == null
        ? bits < CM_BITS
        : Choices.named("method", method, SearchMethod.values()) == SearchMethod.COUNT;
  }

  /** Refuses a size that the search cannot finish. */
  public static void checkSize(int bits, boolean byCounting) {
    Bounds.within("the size in bits", bits, MIN_BITS, MAX_BITS);
    if (byCounting) {
      Bounds.within("the size in bits, when counting,", bits, MIN_BITS, Schoof.MAX_BITS);
    }
  }

  /** Returns the first curve, from number 0, that an attempt gives. All cores search. */
  public static EllipticCurve search(Meter progress, IntFunction<Optional<EllipticCurve>> attempt) {
    return Parallel.earliest(
        Parallel.cores(),
        index -> {
          progress.report("Candidates tried", index, Progress.UNKNOWN);
          return attempt.apply(index);
        });
  }

  /** Counts candidate number {@code index}, and returns its order if that {@link #isSound}. */
  public static Optional<BigInteger> count(Equation curve, int index, Meter progress) {
    if (curve.isSingular()) {
      return Optional.empty();
    }
    Meter whole = new Meter(part -> progress.report("Candidates tried", index, Progress.UNKNOWN));
    return new Schoof(curve, 1, whole).primeOrder().filter(n -> isSound(curve.p(), n));
  }

  /** Tells whether a prime order is neither anomalous nor open to a transfer by a pairing. */
  public static boolean isSound(BigInteger p, BigInteger n) {
    return !n.equals(p) && embeddingDegree(p, n, LEAST_EMBEDDING_DEGREE - 1).isEmpty();
  }

  /** Returns the least k for which n divides p^k − 1, if it is at most the limit. */
  public static OptionalInt embeddingDegree(BigInteger p, BigInteger n, int limit) {
    BigInteger power = ONE;
    for (int k = 1; k <= limit; k++) {
      power = power.multiply(p).mod(n);
      if (power.equals(ONE)) {
        return OptionalInt.of(k);
      }
    }
    return OptionalInt.empty();
  }

  /** Gives a curve of prime order its base point: the least x from 1, with the lesser y. */
  public static EllipticCurve withBasePoint(EllipticCurve curve, BigInteger n) {
    Point g =
        PointList.finite(curve).filter(point -> point.x().signum() > 0).findFirst().orElseThrow();
    return curve.withBasePoint(g.x(), g.y(), n, ONE);
  }
}
