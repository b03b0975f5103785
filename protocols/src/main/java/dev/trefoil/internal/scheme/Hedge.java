package dev.trefoil.internal.scheme;

import dev.trefoil.internal.field.Reveals;
import java.security.SecureRandom;

/**
 * The randomness that hedges a signature's nonce against fault attacks.
 *
 * <p>The JDK's default {@code SecureRandom} takes one lock for the whole process, so each thread
 * draws 160 bits from it once in 256 signatures and appends a counter. Every hedge is still secret
 * and different from all others, which is all that the HMAC behind it needs. Should one ever
 * repeat, as in a cloned virtual machine, that signature is merely deterministic.
 */
public final class Hedge {
  /** With at most 22 bytes, the DRBG's seed for a 256-bit key stays within two SHA-256 blocks. */
  private static final int LENGTH = 21;

  private static final int COUNTER = LENGTH - 1;

  // A plain array, so that a pooled thread does not keep this class's loader alive.
  private static final ThreadLocal<byte[]> NEXT = new ThreadLocal<>();

  private Hedge() {}

  /** Returns a hedge without waiting for other threads. */
  @Reveals("The counter, which only counts signatures.")
  public static byte[] fresh() {
    byte[] next = NEXT.get();
    if (next == null || next[COUNTER] == 0) {
      next = from(Randomness.system());
      next[COUNTER] = 0;
      NEXT.set(next);
    }
    next[COUNTER]++;
    return next.clone();
  }

  /** Returns a hedge drawn wholly from the caller's source. */
  public static byte[] from(SecureRandom random) {
    byte[] hedge = new byte[LENGTH];
    random.nextBytes(hedge);
    return hedge;
  }

  /** Returns the hedge of a deterministic signature. */
  public static byte[] none() {
    return new byte[0];
  }
}
