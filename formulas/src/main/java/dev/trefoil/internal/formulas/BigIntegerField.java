package dev.trefoil.internal.formulas;

import java.math.BigInteger;

/** The integers modulo a prime, on the JDK's arithmetic. A sum is reduced once, at its end. */
public record BigIntegerField(BigInteger p) implements Field<BigInteger> {
  @Override
  public BigInteger of(BigInteger value) {
    return value;
  }

  @Override
  public BigInteger toBigInteger(BigInteger element) {
    return element;
  }

  @Override
  public boolean isZero(BigInteger element) {
    return element.signum() == 0;
  }

  @Override
  public BigInteger add(BigInteger left, BigInteger right) {
    return left.add(right);
  }

  @Override
  public BigInteger subtract(BigInteger left, BigInteger right) {
    return left.subtract(right);
  }

  @Override
  public BigInteger multiple(BigInteger element, long factor) {
    return Math.abs(factor) == 1 ? element : element.multiply(BigInteger.valueOf(factor).abs());
  }

  @Override
  public BigInteger scale(BigInteger element, BigInteger coefficient) {
    return element.multiply(coefficient);
  }

  @Override
  public BigInteger finishSum(BigInteger sum) {
    return sum.mod(p);
  }

  @Override
  public BigInteger multiply(BigInteger left, BigInteger right) {
    return left.multiply(right).mod(p);
  }

  @Override
  public BigInteger invert(BigInteger element) {
    return element.modInverse(p);
  }
}
