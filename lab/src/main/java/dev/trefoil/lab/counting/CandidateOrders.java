package dev.trefoil.lab.counting;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;

/** The orders that are still possible: first, first + step, and so on up to the bound. */
record CandidateOrders(BigInteger first, BigInteger step, BigInteger bound) {
  /** Returns every number within 2√p of p + 1, which is Hasse's interval. */
  static CandidateOrders hasse(BigInteger p) {
    BigInteger radius = p.shiftLeft(2).sqrt();
    return new CandidateOrders(p.add(ONE).subtract(radius), ONE, p.add(ONE).add(radius));
  }

  /** Keeps those with this residue, for a modulus coprime to the step. */
  CandidateOrders congruent(BigInteger residue, BigInteger modulus) {
    BigInteger skip = residue.subtract(first).multiply(step.modInverse(modulus)).mod(modulus);
    return new CandidateOrders(get(skip), step.multiply(modulus), bound);
  }

  BigInteger get(BigInteger index) {
    return first.add(step.multiply(index));
  }

  BigInteger count() {
    return bound.subtract(first).add(step).divide(step);
  }
}
