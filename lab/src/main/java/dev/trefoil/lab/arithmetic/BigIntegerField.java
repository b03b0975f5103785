package dev.trefoil.lab.arithmetic;

import java.math.BigInteger;

/** The integers modulo a prime, on the JDK's arithmetic: what the studies are compared with. */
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
    BigInteger sum = left.add(right);
    return sum.compareTo(p) < 0 ? sum : sum.subtract(p);
  }

  @Override
  public BigInteger subtract(BigInteger left, BigInteger right) {
    BigInteger difference = left.subtract(right);
    return difference.signum() < 0 ? difference.add(p) : difference;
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
