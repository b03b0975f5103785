package dev.trefoil.jmh.leaks;

import static java.math.BigInteger.ONE;

import dev.trefoil.hash.Hash;
import dev.trefoil.internal.group.ScalarField;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.internal.scheme.EcdsaScheme;
import dev.trefoil.internal.scheme.Hedge;
import dev.trefoil.internal.scheme.Nonces;
import java.math.BigInteger;
import java.util.Random;

/**
 * The two classes of secret, big-endian and of one width, and the digest that both sign.
 *
 * <p>RFC 6979 discards a candidate nonce that is not below n, as up to half are on a brainpool
 * curve. That takes time but says nothing of the nonce that is kept. So that it cannot hide a real
 * leak or pass for one, both classes keep their first candidate.
 */
final class SecretClasses {
  /** How many bits shorter than usual the fixed secret's nonce is. */
  private static final int MISSING_NONCE_BITS = 16;

  private final BigInteger order;
  private final ScalarField scalars;

  /** As wide as the order, but so large that no candidate is discarded. */
  private final ScalarField candidates;

  private final Hash hash;
  private final byte[] digest;

  SecretClasses(BigInteger order) {
    this.order = order;
    scalars = new ScalarField(order);
    candidates = new ScalarField(ONE.shiftLeft(scalars.bits()).subtract(ONE));
    hash = Hash.fitting(scalars.bits());
    // Short nonces are what lattice attacks need to pick out.
    byte[] tried = hash.digest(new byte[0]);
    while (firstCandidate(fixed(), tried).bitLength() > scalars.bits() - MISSING_NONCE_BITS) {
      tried = hash.digest(tried);
    }
    digest = tried;
  }

  Hash hash() {
    return hash;
  }

  byte[] digest() {
    return digest.clone();
  }

  /** Returns a secret that leaky code is quick on: half the usual length, with two bits set. */
  byte[] fixed() {
    return Bytes.fixedWidth(ONE.setBit(scalars.bits() / 2), scalars.byteLength());
  }

  byte[] random(Random random) {
    while (true) {
      BigInteger wide = new BigInteger(scalars.bits() + 64, random);
      byte[] secret =
          Bytes.fixedWidth(wide.mod(order.subtract(ONE)).add(ONE), scalars.byteLength());
      if (firstCandidate(secret, digest).compareTo(order) < 0) {
        return secret;
      }
    }
  }

  private BigInteger firstCandidate(byte[] secret, byte[] signed) {
    return new Nonces(
            candidates,
            hash,
            scalars.fromBytes(secret),
            EcdsaScheme.digestToScalar(scalars, signed),
            Hedge.none())
        .next()
        .toBigIntegerVartime();
  }
}
