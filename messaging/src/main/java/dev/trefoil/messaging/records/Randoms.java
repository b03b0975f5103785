package dev.trefoil.messaging.records;

import java.security.SecureRandom;
import java.util.HexFormat;

/** Unpredictable ids, tokens, salts and nonces. */
public final class Randoms {
  private static final SecureRandom RANDOM = new SecureRandom();

  private Randoms() {}

  public static byte[] bytes(int length) {
    byte[] bytes = new byte[length];
    RANDOM.nextBytes(bytes);
    return bytes;
  }

  /** Returns that many random bytes, as twice as many hexadecimal digits. */
  public static String hex(int length) {
    return HexFormat.of().formatHex(bytes(length));
  }
}
