package dev.trefoil.lab.kultinov;

import dev.trefoil.internal.formulas.Field;
import java.math.BigInteger;

/**
 * The integers modulo a prime, on our own integers.
 *
 * @param <M> the type of their magnitudes
 */
public final class WholeField<M> implements Field<Whole<M>> {
  private final Magnitudes<M> kind;
  private final Whole<M> p;

  /** Prepares arithmetic modulo p. */
  public WholeField(Magnitudes<M> kind, BigInteger p) {
    this.kind = kind;
    this.p = Whole.of(kind, p);
  }

  @Override
  public Whole<M> of(BigInteger value) {
    return Whole.of(kind, value);
  }

  @Override
  public BigInteger toBigInteger(Whole<M> element) {
    return element.toBigInteger();
  }

  @Override
  public boolean isZero(Whole<M> element) {
    return element.signum() == 0;
  }

  @Override
  public Whole<M> add(Whole<M> left, Whole<M> right) {
    Whole<M> sum = left.add(right);
    return sum.compareTo(p) < 0 ? sum : sum.subtract(p);
  }

  @Override
  public Whole<M> subtract(Whole<M> left, Whole<M> right) {
    return left.compareTo(right) < 0 ? left.add(p).subtract(right) : left.subtract(right);
  }

  @Override
  public Whole<M> multiply(Whole<M> left, Whole<M> right) {
    return left.multiply(right).mod(p);
  }

  @Override
  public Whole<M> invert(Whole<M> element) {
    return element.modInverse(p);
  }
}
