package dev.trefoil.lab.maimut;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.lab.counting.ComplexMultiplication;
import dev.trefoil.lab.counting.Equation;
import dev.trefoil.lab.counting.PrimeOrderSearch;
import dev.trefoil.lab.counting.Primes;
import dev.trefoil.lab.counting.Seed;
import dev.trefoil.support.Meter;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The paper's Algorithm 2: a prime p just above 2^(P−1) + 2^(P/2+1), and a curve of prime order n
 * over it. Hasse's bound then gives n the same upper half as p.
 */
public final class BarrettCurves {
  private BarrettCurves() {}

  /** Takes the seed's first such prime, and its first a and b that give a sound prime order. */
  public static EllipticCurve byCounting(Seed seed, int bits, Meter progress) {
    check(bits, true);
    BigInteger p = firstPrime(seed, bits);
    return PrimeOrderSearch.search(
        progress,
        i -> {
          Equation curve = new Equation(p, seed.below("a", i, p), seed.below("b", i, p));
          return PrimeOrderSearch.count(curve, i, progress).map(n -> finish(curve, n));
        });
  }

  /** Takes the seed's first such prime with a fitting curve y² = x³ + b, and the least such b. */
  public static EllipticCurve byComplexMultiplication(Seed seed, int bits, Meter progress) {
    check(bits, false);
    return PrimeOrderSearch.search(
        progress, i -> prime(seed, bits, i).flatMap(BarrettCurves::withJZero));
  }

  private static void check(int bits, boolean byCounting) {
    PrimeOrderSearch.checkSize(bits, byCounting);
    if (bits % 2 != 0) {
      throw new IllegalArgumentException("the paper's generator needs an even number of bits");
    }
  }

  static BigInteger firstPrime(Seed seed, int bits) {
    return Stream.iterate(0, i -> i + 1)
        .flatMap(i -> prime(seed, bits, i).stream())
        .findFirst()
        .orElseThrow();
  }

  /** Lines 3 to 6: the next prime from α, unless it is 0.7(P − 1) or more away. */
  private static Optional<BigInteger> prime(Seed seed, int bits, int index) {
    BigInteger r = seed.number("r", index, bits / 2).max(ONE);
    BigInteger alpha = r.setBit(bits - 1).setBit(bits / 2 + 1);
    return Stream.iterate(0, gap -> 10 * gap < 7 * (bits - 1), gap -> gap + 1)
        .map(gap -> alpha.add(BigInteger.valueOf(gap)))
        .filter(Primes::isPrime)
        .findFirst();
  }

  private static Optional<EllipticCurve> withJZero(BigInteger p) {
    List<BigInteger> wanted =
        ComplexMultiplication.possibleOrders(new Equation(p, ZERO, ONE)).stream()
            .filter(n -> Primes.isPrime(n) && PrimeOrderSearch.isSound(p, n))
            .toList();
    for (BigInteger b = ONE; !wanted.isEmpty(); b = b.add(ONE)) {
      Equation curve = new Equation(p, ZERO, b);
      BigInteger order = ComplexMultiplication.order(curve);
      if (wanted.contains(order)) {
        return Optional.of(finish(curve, order));
      }
    }
    return Optional.empty();
  }

  private static EllipticCurve finish(Equation curve, BigInteger n) {
    return PrimeOrderSearch.withBasePoint(
        EllipticCurve.weierstrass(curve.p(), curve.a(), curve.b()), n);
  }
}
