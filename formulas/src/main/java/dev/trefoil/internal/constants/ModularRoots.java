package dev.trefoil.internal.constants;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;

import java.math.BigInteger;
import java.util.Optional;

/** Roots modulo an odd prime, for public values. */
public final class ModularRoots {
  private ModularRoots() {}

  /** Returns a square root of a value from 0 to p − 1, by Tonelli and Shanks, if it has one. */
  public static Optional<BigInteger> squareRootVartime(BigInteger value, BigInteger p) {
    if (value.signum() == 0) {
      return Optional.of(value);
    }
    int twos = p.subtract(ONE).getLowestSetBit();
    BigInteger odd = p.shiftRight(twos);
    BigInteger half = value.modPow(odd.shiftRight(1), p);
    BigInteger root = half.multiply(value).mod(p);
    // root² = value · error throughout, and each round lowers the order of the error.
    BigInteger error = root.multiply(half).mod(p);
    BigInteger generator = twos == 1 ? ONE : nonResidue(p, TWO).modPow(odd, p);
    while (!error.equals(ONE)) {
      int order = 0;
      for (BigInteger e = error; !e.equals(ONE); e = e.multiply(e).mod(p)) {
        if (++order == twos) {
          return Optional.empty();
        }
      }
      BigInteger step = generator.modPow(ONE.shiftLeft(twos - order - 1), p);
      generator = step.multiply(step).mod(p);
      root = root.multiply(step).mod(p);
      error = error.multiply(generator).mod(p);
      twos = order;
    }
    return Optional.of(root);
  }

  /** Returns a cube root of 1 other than 1. Requires p ≡ 1 mod 3. */
  public static BigInteger cubeRootOfUnity(BigInteger p) {
    BigInteger three = BigInteger.valueOf(3);
    return nonResidue(p, three).modPow(p.divide(three), p);
  }

  private static BigInteger nonResidue(BigInteger p, BigInteger degree) {
    BigInteger candidate = TWO;
    while (candidate.modPow(p.divide(degree), p).equals(ONE)) {
      candidate = candidate.add(ONE);
    }
    return candidate;
  }
}
