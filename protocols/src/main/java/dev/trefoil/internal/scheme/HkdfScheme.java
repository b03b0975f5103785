package dev.trefoil.internal.scheme;

import dev.trefoil.hash.Hash;
import java.util.Arrays;

/** HKDF (RFC 5869). */
public final class HkdfScheme {
  private HkdfScheme() {}

  /** Extracts and then expands. The salt may be empty. */
  public static byte[] derive(Hash hash, byte[] salt, byte[] material, byte[] info, int length) {
    byte[] key = extract(hash, salt, material);
    byte[] derived = expand(hash, key, info, length);
    Arrays.fill(key, (byte) 0);
    return derived;
  }

  /** Returns a pseudorandom key as long as the hash. The salt may be empty. */
  public static byte[] extract(Hash hash, byte[] salt, byte[] material) {
    return new Hmac(hash, salt).update(material).finish();
  }

  /** Returns {@code length} bytes, at most 255 times the hash's length. */
  public static byte[] expand(Hash hash, byte[] key, byte[] info, int length) {
    if (length < 0 || length > 255 * hash.length()) {
      throw new IllegalArgumentException("HKDF gives 0 to " + 255 * hash.length() + " bytes");
    }
    Hmac hmac = new Hmac(hash, key);
    byte[] out = new byte[length];
    byte[] block = new byte[0];
    for (int at = 0, counter = 1; at < length; at += block.length, counter++) {
      block = hmac.update(block).update(info).update((byte) counter).finish();
      System.arraycopy(block, 0, out, at, Math.min(block.length, length - at));
    }
    return out;
  }
}
