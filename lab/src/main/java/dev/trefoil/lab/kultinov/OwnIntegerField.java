package dev.trefoil.lab.kultinov;

import dev.trefoil.lab.arithmetic.Field;
import java.math.BigInteger;

/**
 * The integers modulo a prime, on our own integers.
 *
 * @param <M> the type of their magnitudes
 */
public final class OwnIntegerField<M> implements Field<OwnInteger<M>> {
  private final Magnitudes<M> kind;
  private final OwnInteger<M> p;

  /** Prepares arithmetic modulo p. */
  public OwnIntegerField(Magnitudes<M> kind, BigInteger p) {
    this.kind = kind;
    this.p = OwnInteger.of(kind, p);
  }

  @Override
  public OwnInteger<M> of(BigInteger value) {
    return OwnInteger.of(kind, value);
  }

  @Override
  public BigInteger toBigInteger(OwnInteger<M> element) {
    return element.toBigInteger();
  }

  @Override
  public boolean isZero(OwnInteger<M> element) {
    return element.signum() == 0;
  }

  @Override
  public OwnInteger<M> add(OwnInteger<M> left, OwnInteger<M> right) {
    OwnInteger<M> sum = left.add(right);
    return sum.compareTo(p) < 0 ? sum : sum.subtract(p);
  }

  @Override
  public OwnInteger<M> subtract(OwnInteger<M> left, OwnInteger<M> right) {
    return left.compareTo(right) < 0 ? left.add(p).subtract(right) : left.subtract(right);
  }

  @Override
  public OwnInteger<M> multiply(OwnInteger<M> left, OwnInteger<M> right) {
    return left.multiply(right).mod(p);
  }

  @Override
  public OwnInteger<M> invert(OwnInteger<M> element) {
    return element.modInverse(p);
  }
}
