package dev.trefoil.jmh.leaks;

import java.math.BigInteger;
import java.util.Random;

/** The two classes of secret, in a group of this order. */
record Secrets(BigInteger order) {
  /** Returns a secret that leaky code is quick on: half the usual length, with two bits set. */
  BigInteger fixed() {
    return BigInteger.ONE.setBit(order.bitLength() / 2);
  }

  BigInteger random(Random random) {
    BigInteger wide = new BigInteger(order.bitLength() + 64, random);
    return wide.mod(order.subtract(BigInteger.ONE)).add(BigInteger.ONE);
  }
}
