package dev.trefoil.lab.counting;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;

/** A primality test that is quick to say no, for searches through many numbers. */
public final class Primes {
  /** The primes below 2^10, of which any six have a product that fits a word. */
  static final List<Integer> SMALL =
      IntStream.range(2, 1 << 10)
          .filter(n -> IntStream.rangeClosed(2, (int) Math.sqrt(n)).allMatch(d -> n % d != 0))
          .boxed()
          .toList();

  private static final int CERTAINTY = 100;
  private static final int LARGE_BITS = 192;
  private static final BigInteger THREE = BigInteger.valueOf(3);

  private Primes() {}

  /** Tells whether n is prime, with an error below 2^−100. */
  public static boolean isPrime(BigInteger n) {
    return n.signum() > 0 && hasNoSmallFactor(n) && n.isProbablePrime(CERTAINTY);
  }

  /**
   * Like {@link #isPrime}, but a large number needs to pass only Fermat's test. For searches that
   * test their result again, and would spend most of their time confirming primes that they drop.
   */
  public static boolean seemsPrime(BigInteger n) {
    return n.bitLength() < LARGE_BITS
        ? isPrime(n)
        : hasNoSmallFactor(n) && THREE.modPow(n, n).equals(THREE);
  }

  private static boolean hasNoSmallFactor(BigInteger n) {
    for (int i = 0; n.bitLength() > 10 && i + 6 <= SMALL.size(); i += 6) {
      List<Integer> six = SMALL.subList(i, i + 6);
      long product = 1;
      for (int prime : six) {
        product *= prime;
      }
      long rest = n.mod(BigInteger.valueOf(product)).longValue();
      for (int prime : six) {
        if (rest % prime == 0) {
          return false;
        }
      }
    }
    return true;
  }
}
