package dev.trefoil.messaging.records;

import java.security.SecureRandom;
import java.util.HexFormat;

/**
 * Unpredictable ids, tokens, salts and nonces. No generator is kept, since a native image or a
 * snapshot of the process would freeze its state.
 */
public final class Randoms {
  private Randoms() {}

  public static byte[] bytes(int length) {
    byte[] bytes = new byte[length];
    new SecureRandom().nextBytes(bytes);
    return bytes;
  }

  /** Returns that many random bytes, as twice as many hexadecimal digits. */
  public static String hex(int length) {
    return HexFormat.of().formatHex(bytes(length));
  }
}
