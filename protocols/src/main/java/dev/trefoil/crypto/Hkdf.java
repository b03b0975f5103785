package dev.trefoil.crypto;

import dev.trefoil.hash.Hash;
import dev.trefoil.internal.scheme.HkdfScheme;

/** HKDF (RFC 5869), which turns a shared secret into keys. */
public final class Hkdf {
  private Hkdf() {}

  /**
   * Extracts and then expands.
   *
   * @param salt may be empty
   * @param info says what the bytes are for, so that each purpose gets its own
   * @throws IllegalArgumentException unless the length is from 0 to 255 times the hash's
   */
  public static byte[] derive(Hash hash, byte[] salt, byte[] secret, byte[] info, int length) {
    return HkdfScheme.derive(hash, salt, secret, info, length);
  }

  /** Returns a pseudorandom key as long as the hash. */
  public static byte[] extract(Hash hash, byte[] salt, byte[] secret) {
    return HkdfScheme.extract(hash, salt, secret);
  }

  /**
   * Returns so many bytes from a pseudorandom key.
   *
   * @throws IllegalArgumentException unless the length is from 0 to 255 times the hash's
   */
  public static byte[] expand(Hash hash, byte[] key, byte[] info, int length) {
    return HkdfScheme.expand(hash, key, info, length);
  }
}
