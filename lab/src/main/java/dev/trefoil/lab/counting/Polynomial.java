package dev.trefoil.lab.counting;

import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A polynomial over a prime field. Immutable. A {@link Ring} makes and multiplies them. */
public final class Polynomial {
  private final PackedCoefficients field;
  private final long[] limbs;

  /** Takes over the array. */
  Polynomial(PackedCoefficients field, long[] limbs) {
    this.field = field;
    int used = limbs.length;
    while (used > 0 && limbs[used - 1] == 0) {
      used--;
    }
    used += Math.floorMod(-used, field.width());
    this.limbs = used == limbs.length ? limbs : Arrays.copyOf(limbs, used);
  }

  /** Returns the degree plus one, or 0 for the zero polynomial. */
  public int length() {
    return limbs.length / field.width();
  }

  /** Tells whether every coefficient is 0. */
  public boolean isZero() {
    return limbs.length == 0;
  }

  /** Returns the coefficient of x^power. */
  public BigInteger coefficient(int power) {
    return power < length() ? field.read(limbs, power * field.width()) : BigInteger.ZERO;
  }

  /** Returns the sum. */
  public Polynomial plus(Polynomial other) {
    return add(other, 1);
  }

  /** Returns the difference. */
  public Polynomial minus(Polynomial other) {
    return add(other, -1);
  }

  private Polynomial add(Polynomial other, int sign) {
    long[] sum = Arrays.copyOf(limbs, Math.max(limbs.length, other.limbs.length));
    for (int i = 0; i < other.limbs.length; i++) {
      sum[i] += sign * other.limbs[i];
    }
    for (int at = 0; at < other.limbs.length; at += field.width()) {
      field.normalise(sum, at);
    }
    return new Polynomial(field, sum);
  }

  /** Returns this modulo x^count. */
  Polynomial low(int count) {
    return new Polynomial(field, Arrays.copyOf(limbs, count * field.width()));
  }

  /** Returns the first {@code count} coefficients in the opposite order. */
  Polynomial reversed(int count) {
    int width = field.width();
    long[] out = new long[count * width];
    for (int i = 0; i < Math.min(count, length()); i++) {
      System.arraycopy(limbs, i * width, out, (count - 1 - i) * width, width);
    }
    return new Polynomial(field, out);
  }

  long[] limbs() {
    return limbs;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Polynomial polynomial && Arrays.equals(limbs, polynomial.limbs);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(limbs);
  }
}
