package dev.trefoil.internal.io;

import dev.trefoil.internal.field.Reveals;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Arrays;

/** Byte strings. */
public final class Bytes {
  private static final int STREAM_BUFFER_BYTES = 1 << 16;

  private Bytes() {}

  /** Feeds a hash the rest of a stream, which stays open, and returns the digest. */
  public static byte[] digest(MessageDigest hash, InputStream in) throws IOException {
    byte[] buffer = new byte[STREAM_BUFFER_BYTES];
    for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
      hash.update(buffer, 0, count);
    }
    return hash.digest();
  }

  public static byte[] concat(byte[]... parts) {
    int length = 0;
    for (byte[] part : parts) {
      length = Math.addExact(length, part.length);
    }
    byte[] all = new byte[length];
    int at = 0;
    for (byte[] part : parts) {
      System.arraycopy(part, 0, all, at, part.length);
      at += part.length;
    }
    return all;
  }

  /** Encodes a password, and leaves no other copy. */
  @Reveals("The lengths of a password's characters in UTF-8.")
  public static byte[] utf8(char[] password) {
    ByteBuffer encoded = StandardCharsets.UTF_8.encode(CharBuffer.wrap(password));
    byte[] utf8 = new byte[encoded.remaining()];
    encoded.get(utf8).rewind().put(new byte[utf8.length]);
    return utf8;
  }

  /** Tells whether a number is not negative and has at most {@code width} bytes. */
  public static boolean fits(BigInteger value, int width) {
    return value.signum() >= 0 && value.bitLength() <= 8 * width;
  }

  /** Returns a number that {@link #fits} as exactly {@code width} big-endian bytes. */
  public static byte[] fixedWidth(BigInteger value, int width) {
    byte[] signed = value.toByteArray();
    byte[] out = new byte[width];
    int count = Math.min(width, signed.length);
    System.arraycopy(signed, signed.length - count, out, width - count, count);
    wipe(signed);
    return out;
  }

  /** Compares in a time that depends only on the length of {@code own}. */
  @Reveals("Whether two strings of bytes are equal, and not where they differ.")
  public static boolean same(byte[] own, byte[] other) {
    return MessageDigest.isEqual(own, other);
  }

  /** Overwrites a secret. The collector may have left copies, so this only shortens its life. */
  public static void wipe(byte[] secret) {
    Arrays.fill(secret, (byte) 0);
  }
}
