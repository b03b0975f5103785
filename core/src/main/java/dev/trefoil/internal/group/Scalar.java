package dev.trefoil.internal.group;

import dev.trefoil.internal.field.Reveals;
import dev.trefoil.internal.field.Words;
import java.math.BigInteger;

/** A number modulo n that may be secret. Immutable; arithmetic runs in constant time. */
public final class Scalar {
  private final ScalarField field;
  private final long[] words;

  Scalar(ScalarField field, long[] words) {
    this.field = field;
    this.words = words;
  }

  /** Returns this + other. */
  public Scalar add(Scalar other) {
    long[] sum = new long[words.length];
    field.modulus().add(sum, words, other.words);
    return new Scalar(field, sum);
  }

  /** Returns this − other. */
  public Scalar subtract(Scalar other) {
    long[] difference = new long[words.length];
    field.modulus().subtract(difference, words, other.words);
    return new Scalar(field, difference);
  }

  /** Returns this · other. */
  public Scalar multiply(Scalar other) {
    return new Scalar(field, field.modulus().multiply(words, other.words));
  }

  /** Returns −this. */
  public Scalar negate() {
    return negateIf(-1);
  }

  /** Returns −this if the mask is set, and otherwise the same value. */
  public Scalar negateIf(long mask) {
    long[] opposite = words.clone();
    field.modulus().negateIf(opposite, mask);
    return new Scalar(field, opposite);
  }

  /** Returns 1/this, or 0 for 0. */
  public Scalar invert() {
    return new Scalar(field, field.modulus().invert(words));
  }

  /** Returns 1/this for a public value, or 0 for 0. */
  public Scalar invertVartime() {
    return new Scalar(field, field.modulus().invertVartime(words));
  }

  /** Tells whether this is 0. */
  @Reveals(
      "Whether it is 0. It is asked only of r and s, which are published, and of values that 0 makes useless.")
  public boolean isZero() {
    return Words.isZero(words) != 0;
  }

  /** Tells whether this is above n/2. */
  @Reveals("Which half it lies in. Only s is asked, and it is published.")
  public boolean isHigh() {
    return field.isHigh(words);
  }

  /** Returns the value in {@link ScalarField#byteLength} big-endian bytes. */
  public byte[] toBytes() {
    return Words.toBytes(words, field.byteLength());
  }

  /** Returns a public or throwaway value as a {@code BigInteger}. */
  public BigInteger toBigIntegerVartime() {
    return new BigInteger(1, toBytes());
  }

  /** Returns a copy of the value as {@link Words}. */
  public long[] words() {
    return words.clone();
  }

  @Override
  public String toString() {
    return "Scalar[hidden]";
  }
}
