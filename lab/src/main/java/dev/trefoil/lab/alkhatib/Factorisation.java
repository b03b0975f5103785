package dev.trefoil.lab.alkhatib;

import static java.math.BigInteger.ONE;

import dev.trefoil.curve.Point;
import dev.trefoil.lab.attacks.Factor;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A number, factored as far as the search went.
 *
 * @param primes the prime factors that were found, smallest first, each as often as it divides
 * @param rest 1, or a composite number
 */
record Factorisation(List<BigInteger> primes, BigInteger rest) {
  boolean isComplete() {
    return rest.equals(ONE);
  }

  BigInteger product() {
    return primes.stream().reduce(rest, BigInteger::multiply);
  }

  BigInteger largestKnown() {
    return primes.isEmpty() ? ONE : primes.get(primes.size() - 1);
  }

  /** Returns a number that no prime factor exceeds. */
  BigInteger largestPossible() {
    return largestKnown().max(rest);
  }

  /**
   * Takes out each factor that a point's order does not need. This number must be a multiple of
   * that order. If the rest stays, an unknown part of it is needed.
   */
  Factorisation orderOf(Point point) {
    List<Factor> parts =
        Stream.concat(Stream.of(rest), primes.stream())
            .map(part -> new Factor(part, 1, !part.equals(rest), "the audit"))
            .toList();
    List<BigInteger> needed = new ArrayList<>();
    Factor.orderOf(point, parts).forEach(part -> needed.add(part.value()));
    boolean restNeeded = needed.remove(rest);
    return new Factorisation(needed, restNeeded ? rest : ONE);
  }

  @Override
  public String toString() {
    List<String> parts = new ArrayList<>();
    for (BigInteger prime : primes.stream().distinct().toList()) {
      long power = primes.stream().filter(prime::equals).count();
      parts.add(power == 1 ? prime.toString() : prime + "^" + power);
    }
    if (!isComplete()) {
      parts.add("(a composite of " + rest.bitLength() + " bits)");
    }
    return parts.isEmpty() ? "1" : String.join(" * ", parts);
  }
}
