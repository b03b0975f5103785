package dev.trefoil.lab.kultinov;

import java.math.BigInteger;

/**
 * Unsigned arithmetic on one kind of array. The least significant place comes first, and the last
 * place is never 0, so that zero is the empty array. No operation changes its operands.
 *
 * @param <M> the type of the array
 */
public interface Magnitudes<M> {
  /** A decimal digit in each {@code char}: the paper's first class. */
  Magnitudes<char[]> DIGITS = new DigitArrays();

  /** A bit in each {@code boolean}: the paper's "bit set". */
  Magnitudes<boolean[]> BITS = new BitArrays();

  /** 64 bits in each {@code long}, which the paper suggests but does not build. */
  Magnitudes<long[]> WORDS = new WordArrays();

  /**
   * The results of a division.
   *
   * @param <M> the type of the array
   */
  record Division<M>(M quotient, M remainder) {}

  /** Converts a number that is not negative. */
  M of(BigInteger value);

  /** Undoes {@link #of}. */
  BigInteger toBigInteger(M a);

  /** Tells whether a is 0. */
  boolean isZero(M a);

  /** Tells whether a is 1. */
  boolean isOne(M a);

  /** Tells whether a is odd. */
  boolean isOdd(M a);

  /** Returns a number with the sign of a − b. */
  int compare(M a, M b);

  /** Returns a + b. */
  M add(M a, M b);

  /** Returns a − b, for a ≥ b. */
  M subtract(M a, M b);

  /** Returns a · b, as by hand. */
  M multiply(M a, M b);

  /** Divides a by b, for a ≥ b &gt; 0, by long division. */
  Division<M> divide(M a, M b);

  /** Returns a · 2^bits. */
  M shiftLeft(M a, int bits);

  /** Returns a / 2^bits, rounded down. */
  M shiftRight(M a, int bits);
}
