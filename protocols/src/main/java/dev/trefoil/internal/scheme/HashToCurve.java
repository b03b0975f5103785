package dev.trefoil.internal.scheme;

import dev.trefoil.hash.Hash;
import dev.trefoil.internal.group.Scalar;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.internal.weierstrass.ProjectivePoint;
import dev.trefoil.internal.weierstrass.SwuMap;
import dev.trefoil.internal.weierstrass.TunedGroup;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Arrays;

/** RFC 9380's suites with expand_message_xmd and the simplified SWU map, in constant time. */
public final class HashToCurve {
  private static final int MAX_TAG_BYTES = 255;

  private HashToCurve() {}

  /**
   * Returns the sum of so many mapped elements: two for hash_to_curve, and one for encode_to_curve.
   */
  public static ProjectivePoint point(TunedGroup group, byte[] message, byte[] tag, int elements) {
    SwuMap map = SwuMap.of(group.curve());
    int length = wideLength(group);
    byte[] uniform = expand(Hash.fitting(group.scalars().bits()), message, tag, elements * length);
    ProjectivePoint sum = map.map(Arrays.copyOf(uniform, length));
    return elements == 1
        ? sum
        : group.plus(sum, map.map(Arrays.copyOfRange(uniform, length, 2 * length)));
  }

  /** Returns hash_to_field modulo n, as RFC 9497 and RFC 9591 use it. */
  public static Scalar scalar(TunedGroup group, byte[] message, byte[] tag) {
    return group
        .scalars()
        .fromBytes(expand(Hash.fitting(group.scalars().bits()), message, tag, wideLength(group)));
  }

  /** Returns the RFC's L: the bytes of a number, and half as many again, up to 256 bits. */
  private static int wideLength(TunedGroup group) {
    int bits = group.scalars().bits();
    return (bits + Math.max(128, Math.min(256, bits / 2)) + 7) / 8;
  }

  /** Returns expand_message_xmd, for SHA-2 and at most 255 of its blocks. */
  public static byte[] expand(Hash hash, byte[] message, byte[] tag, int length) {
    if (tag.length == 0) {
      throw new IllegalArgumentException(
          "The domain separation tag is empty; name your protocol and its version in it.");
    }
    MessageDigest digest = hash.newDigest();
    byte[] fitted =
        tag.length > MAX_TAG_BYTES
            ? hash.digest(
                Bytes.concat("H2C-OVERSIZE-DST-".getBytes(StandardCharsets.US_ASCII), tag))
            : tag;
    byte[] suffix = Bytes.concat(fitted, new byte[] {(byte) fitted.length});
    digest.update(new byte[hash == Hash.SHA256 ? 64 : 128]);
    digest.update(message);
    digest.update(new byte[] {(byte) (length >> 8), (byte) length, 0});
    byte[] first = digest.digest(suffix);
    byte[] block = new byte[first.length];
    byte[] uniform = new byte[length];
    for (int at = 0, counter = 1; at < length; at += block.length, counter++) {
      for (int i = 0; i < block.length; i++) {
        block[i] ^= first[i];
      }
      digest.update(block);
      digest.update((byte) counter);
      block = digest.digest(suffix);
      System.arraycopy(block, 0, uniform, at, Math.min(block.length, length - at));
    }
    return uniform;
  }
}
