package dev.trefoil.lab.counting;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.hash.Hash;
import java.math.BigInteger;

/**
 * Public numbers that follow from a text, the same on every machine and for ever.
 *
 * @param text any text
 */
public record Seed(String text) {
  /** The seed of every command that is given none. */
  public static final Seed DEFAULT = new Seed("trefoil");

  private static final String VERSION = "trefoil-1";
  private static final int BLOCK_BITS = 256;

  /**
   * Returns the leading bits of SHA-256("trefoil-1/purpose/index/block/text") in UTF-8, for the
   * blocks 0, 1, 2 and so on, joined.
   */
  public BigInteger number(String purpose, int index, int bits) {
    BigInteger joined = BigInteger.ZERO;
    int blocks = (bits + BLOCK_BITS - 1) / BLOCK_BITS;
    for (int block = 0; block < blocks; block++) {
      String input = VERSION + "/" + purpose + "/" + index + "/" + block + "/" + text;
      BigInteger digest = new BigInteger(1, Hash.SHA256.newDigest().digest(input.getBytes(UTF_8)));
      joined = joined.shiftLeft(BLOCK_BITS).or(digest);
    }
    return joined.shiftRight(blocks * BLOCK_BITS - bits);
  }

  /** Returns a {@link #number} of 64 bits more than p has, modulo p. */
  public BigInteger below(String purpose, int index, BigInteger p) {
    return number(purpose, index, p.bitLength() + Long.SIZE).mod(p);
  }

  /** Returns a seed whose numbers are unrelated to this one's. */
  public Seed branch(String name) {
    return new Seed(text + "/" + name);
  }

  /** Returns a random curve over a random field of exactly this size, from 8 bits up. */
  public Equation curve(int bits, int index) {
    Seed own = branch("curve " + index);
    for (int i = 0; ; i++) {
      BigInteger p = own.number("p", i, bits).setBit(bits - 1).setBit(0);
      if (Primes.isPrime(p)) {
        Equation curve = new Equation(p, own.below("a", i, p), own.below("b", i, p));
        if (!curve.isSingular()) {
          return curve;
        }
      }
    }
  }
}
