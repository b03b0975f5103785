package dev.trefoil.lab.kultinov;

import dev.trefoil.support.Bounds;
import dev.trefoil.support.Cancellation;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * A signed integer of any size: a sign, and a magnitude in some representation. Immutable. Each
 * method means what {@link BigInteger}'s of the same name means.
 *
 * @param <M> the type of the magnitude
 */
public final class OwnInteger<M> implements Comparable<OwnInteger<M>> {
  private final Magnitudes<M> kind;
  private final boolean negative;
  private final M magnitude;

  private OwnInteger(Magnitudes<M> kind, boolean negative, M magnitude) {
    this.kind = kind;
    this.negative = negative && !kind.isZero(magnitude);
    this.magnitude = magnitude;
  }

  /** Converts a number. */
  public static <M> OwnInteger<M> of(Magnitudes<M> kind, BigInteger value) {
    return new OwnInteger<>(kind, value.signum() < 0, kind.of(value.abs()));
  }

  /** Returns a small number in this one's representation. */
  public OwnInteger<M> constant(long value) {
    return of(kind, BigInteger.valueOf(value));
  }

  private OwnInteger<M> with(boolean isNegative, M size) {
    return new OwnInteger<>(kind, isNegative, size);
  }

  public BigInteger toBigInteger() {
    BigInteger size = kind.toBigInteger(magnitude);
    return negative ? size.negate() : size;
  }

  public int signum() {
    return negative ? -1 : kind.isZero(magnitude) ? 0 : 1;
  }

  public OwnInteger<M> negate() {
    return with(!negative, magnitude);
  }

  /** Adds or subtracts the magnitudes, as the signs and sizes demand. */
  public OwnInteger<M> add(OwnInteger<M> other) {
    if (negative == other.negative) {
      return with(negative, kind.add(magnitude, other.magnitude));
    }
    return kind.compare(magnitude, other.magnitude) >= 0
        ? with(negative, kind.subtract(magnitude, other.magnitude))
        : with(other.negative, kind.subtract(other.magnitude, magnitude));
  }

  /** Computes A − B as A + (−B). */
  public OwnInteger<M> subtract(OwnInteger<M> other) {
    return add(other.negate());
  }

  /** Multiplies as by hand, unless a factor is 0 or 1. */
  public OwnInteger<M> multiply(OwnInteger<M> other) {
    M product;
    if (signum() == 0 || kind.isOne(other.magnitude)) {
      product = magnitude;
    } else if (other.signum() == 0 || kind.isOne(magnitude)) {
      product = other.magnitude;
    } else {
      product = kind.multiply(magnitude, other.magnitude);
    }
    return with(negative != other.negative, product);
  }

  /** Returns the quotient, rounded towards 0, and the remainder. */
  public Magnitudes.Division<OwnInteger<M>> divideAndRemainder(OwnInteger<M> divisor) {
    if (divisor.signum() == 0) {
      throw new ArithmeticException("division by zero");
    }
    if (kind.compare(magnitude, divisor.magnitude) < 0) {
      return new Magnitudes.Division<>(constant(0), this);
    }
    Magnitudes.Division<M> division = kind.divide(magnitude, divisor.magnitude);
    return new Magnitudes.Division<>(
        with(negative != divisor.negative, division.quotient()),
        with(negative, division.remainder()));
  }

  public OwnInteger<M> divide(OwnInteger<M> divisor) {
    return divideAndRemainder(divisor).quotient();
  }

  /** Returns the residue from 0 to m − 1, by a division. */
  public OwnInteger<M> mod(OwnInteger<M> m) {
    if (m.signum() <= 0) {
      throw new ArithmeticException("the modulus is not positive");
    }
    OwnInteger<M> rest = divideAndRemainder(m).remainder();
    return rest.negative ? rest.add(m) : rest;
  }

  /** Raises to a power by repeated squaring. An interrupt cancels it. */
  public OwnInteger<M> modPow(OwnInteger<M> exponent, OwnInteger<M> m) {
    OwnInteger<M> result = constant(1).mod(m);
    OwnInteger<M> square = exponent.negative ? modInverse(m) : mod(m);
    for (M bits = exponent.magnitude; !kind.isZero(bits); bits = kind.shiftRight(bits, 1)) {
      Cancellation.check();
      if (kind.isOdd(bits)) {
        result = result.multiply(square).mod(m);
      }
      square = square.multiply(square).mod(m);
    }
    return result;
  }

  /** Inverts by the extended Euclidean algorithm, in which r ≡ t · this (mod m) throughout. */
  public OwnInteger<M> modInverse(OwnInteger<M> m) {
    OwnInteger<M> r = m;
    OwnInteger<M> t = constant(0);
    OwnInteger<M> nextR = mod(m);
    OwnInteger<M> nextT = constant(1);
    while (nextR.signum() != 0) {
      Magnitudes.Division<OwnInteger<M>> division = r.divideAndRemainder(nextR);
      OwnInteger<M> following = t.subtract(division.quotient().multiply(nextT));
      r = nextR;
      t = nextT;
      nextR = division.remainder();
      nextT = following;
    }
    if (!kind.isOne(r.magnitude)) {
      throw new ArithmeticException("the number has no inverse");
    }
    return t.mod(m);
  }

  /** Multiplies by 2^bits, for bits ≥ 0. */
  public OwnInteger<M> shiftLeft(int bits) {
    return with(negative, kind.shiftLeft(magnitude, distance(bits)));
  }

  /** Divides by 2^bits, for bits ≥ 0, and rounds down. */
  public OwnInteger<M> shiftRight(int bits) {
    if (!negative) {
      return with(false, kind.shiftRight(magnitude, distance(bits)));
    }
    OwnInteger<M> minusOne = constant(-1);
    return minusOne.subtract(minusOne.subtract(this).shiftRight(bits));
  }

  private static int distance(int bits) {
    return Bounds.within("a shift", bits, 0, 1 << 16);
  }

  @Override
  public int compareTo(OwnInteger<M> other) {
    if (negative != other.negative) {
      return negative ? -1 : 1;
    }
    int order = Integer.signum(kind.compare(magnitude, other.magnitude));
    return negative ? -order : order;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof OwnInteger<?> whole && toBigInteger().equals(whole.toBigInteger());
  }

  @Override
  public int hashCode() {
    return toBigInteger().hashCode();
  }

  @Override
  public String toString() {
    return toBigInteger().toString();
  }
}
