package dev.trefoil.lab.alkhatib;

import static java.math.BigInteger.ONE;

import dev.trefoil.lab.attacks.Factor;
import dev.trefoil.lab.attacks.Factoriser;
import dev.trefoil.lab.counting.Primes;
import dev.trefoil.support.Meter;
import dev.trefoil.support.Parallel;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Factors each number once: first by the hints, then by Lenstra's method. */
final class HintedFactoriser {
  private final List<BigInteger> hints;
  private final int digits;
  private final Factoriser lenstra;
  private final Map<BigInteger, Factorisation> known = new HashMap<>();

  HintedFactoriser(List<BigInteger> hints, int digits, Meter progress) {
    this.hints = hints;
    this.digits = digits;
    lenstra = new Factoriser(Parallel.cores(), 0, progress);
  }

  Factorisation of(BigInteger n) {
    return known.computeIfAbsent(n, this::factor);
  }

  private Factorisation factor(BigInteger n) {
    List<BigInteger> primes = new ArrayList<>();
    split(n, primes);
    BigInteger rest = n.divide(primes.stream().reduce(ONE, BigInteger::multiply));
    // A known prime must not hide in the rest as well, or its power would be wrong.
    for (BigInteger prime : List.copyOf(primes)) {
      for (; rest.mod(prime).signum() == 0; rest = rest.divide(prime)) {
        primes.add(prime);
      }
    }
    if (Primes.isPrime(rest)) {
      primes.add(rest);
      rest = ONE;
    }
    return new Factorisation(primes.stream().sorted().toList(), rest);
  }

  private void split(BigInteger n, List<BigInteger> primes) {
    for (BigInteger hint : hints) {
      BigInteger divisor = n.gcd(hint);
      if (!divisor.equals(ONE) && !divisor.equals(n)) {
        split(divisor, primes);
        split(n.divide(divisor), primes);
        return;
      }
    }
    // An order can be a bit longer than the largest field.
    if (n.bitLength() <= Factoriser.MAX_BITS) {
      for (Factor factor : lenstra.factor(n, digits)) {
        primes.addAll(Collections.nCopies(factor.prime() ? factor.exponent() : 0, factor.value()));
      }
    }
  }
}
