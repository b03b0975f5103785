package dev.trefoil.jmh.leaks;

import dev.trefoil.scheme.Bytes;
import java.math.BigInteger;
import java.util.Random;

/** The two classes of secret, in a group of this order. All are big-endian, and of one width. */
record Secrets(BigInteger order) {
  /** Returns a secret that leaky code is quick on: half the usual length, with two bits set. */
  byte[] fixed() {
    return bytes(BigInteger.ONE.setBit(order.bitLength() / 2));
  }

  byte[] random(Random random) {
    BigInteger wide = new BigInteger(order.bitLength() + 64, random);
    return bytes(wide.mod(order.subtract(BigInteger.ONE)).add(BigInteger.ONE));
  }

  private byte[] bytes(BigInteger secret) {
    return Bytes.fixedWidth(secret, (order.bitLength() + 7) / 8);
  }
}
