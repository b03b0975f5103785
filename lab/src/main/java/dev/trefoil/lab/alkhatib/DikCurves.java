package dev.trefoil.lab.alkhatib;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.internal.constants.DikModel;
import dev.trefoil.lab.counting.ComplexMultiplication;
import dev.trefoil.lab.counting.Equation;
import dev.trefoil.lab.counting.PrimeOrderSearch;
import dev.trefoil.lab.counting.Primes;
import dev.trefoil.lab.counting.Seed;
import dev.trefoil.support.Bounds;
import dev.trefoil.support.Meter;
import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * 3DIK curves of prime order. Three divides the order unless p ≡ 1 mod 3 and 3a is no square. With
 * p ≡ 3 mod 4 as well, for quick square roots, every p here is 7 mod 12.
 */
public final class DikCurves {
  private static final BigInteger THREE = BigInteger.valueOf(3);
  private static final BigInteger SEVEN = BigInteger.valueOf(7);
  private static final BigInteger TWELVE = BigInteger.valueOf(12);

  private DikCurves() {}

  /** Takes the seed's first prime, and then its first a that gives a sound prime order. */
  public static EllipticCurve byCounting(Seed seed, int bits, Meter progress) {
    PrimeOrderSearch.checkSize(bits, true);
    BigInteger p =
        Stream.iterate(0, i -> i + 1)
            .flatMap(i -> candidate(seed, bits, i).stream())
            .filter(Primes::isPrime)
            .findFirst()
            .orElseThrow();
    return PrimeOrderSearch.search(
        progress,
        i -> {
          BigInteger a = seed.below("a", i, p);
          Equation model = model(p, a);
          return model.isSquare(a.multiply(THREE))
              ? Optional.empty()
              : PrimeOrderSearch.count(model, i, progress).map(n -> finish(p, a, n));
        });
  }

  /** Takes a = 2, for which j = 0, and the seed's first prime that gives a sound prime order. */
  public static EllipticCurve byComplexMultiplication(Seed seed, int bits, Meter progress) {
    PrimeOrderSearch.checkSize(bits, false);
    return PrimeOrderSearch.search(
        progress,
        i ->
            candidate(seed, bits, i)
                .flatMap(p -> withJZero(p, n -> PrimeOrderSearch.isSound(p, n))));
  }

  /**
   * Follows the rule of dik384 and dik512: a = 2, and the largest prime p ≡ 7 mod 12 below 2^bits
   * for which the order is a prime below p.
   */
  public static EllipticCurve byRule(int bits, Meter progress) {
    Bounds.within("the size in bits", bits, PrimeOrderSearch.MIN_BITS, PrimeOrderSearch.MAX_BITS);
    BigInteger top = sevenModTwelve(ONE.shiftLeft(bits).subtract(SEVEN));
    return PrimeOrderSearch.search(
        progress,
        i -> {
          BigInteger p = top.subtract(TWELVE.multiply(BigInteger.valueOf(i)));
          return withJZero(p, n -> n.compareTo(p) < 0);
        });
  }

  /** Returns the name of the built-in curve that has the same parameters. */
  public static Optional<String> nameOf(EllipticCurve curve) {
    return EllipticCurve.names().stream()
        .filter(name -> EllipticCurve.named(name).equals(curve))
        .findFirst();
  }

  /** For a prime p ≡ 7 mod 12, 3a = 6 is a square unless p ≡ 7 mod 8. */
  private static Optional<EllipticCurve> withJZero(BigInteger p, Predicate<BigInteger> wanted) {
    return p.testBit(2) && Primes.seemsPrime(p)
        ? ComplexMultiplication.primeOrder(model(p, TWO), wanted).map(n -> finish(p, TWO, n))
        : Optional.empty();
  }

  private static Optional<BigInteger> candidate(Seed seed, int bits, int index) {
    return Optional.of(sevenModTwelve(seed.number("p", index, bits).setBit(bits - 1)))
        .filter(p -> p.bitLength() == bits);
  }

  private static BigInteger sevenModTwelve(BigInteger value) {
    return value.subtract(value.mod(TWELVE)).add(SEVEN);
  }

  private static Equation model(BigInteger p, BigInteger a) {
    return new Equation(p, DikModel.a(a).mod(p), DikModel.b(a).mod(p));
  }

  private static EllipticCurve finish(BigInteger p, BigInteger a, BigInteger n) {
    return PrimeOrderSearch.withBasePoint(EllipticCurve.dik(p, a), n);
  }
}
