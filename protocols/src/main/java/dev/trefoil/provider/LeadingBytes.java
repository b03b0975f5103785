package dev.trefoil.provider;

import java.security.MessageDigest;
import java.util.Arrays;

/** The "hash" of NONEwithECDSA: the input itself, as far as any curve can use it. */
final class LeadingBytes extends MessageDigest {
  /** ECDSA reads only as many leading bits as the order has, and no curve's order is longer. */
  private static final int KEPT = 520;

  private final byte[] bytes = new byte[KEPT];
  private int length;

  LeadingBytes() {
    super("NONE");
  }

  @Override
  protected void engineUpdate(byte input) {
    engineUpdate(new byte[] {input}, 0, 1);
  }

  @Override
  protected void engineUpdate(byte[] input, int offset, int count) {
    int kept = Math.min(count, KEPT - length);
    System.arraycopy(input, offset, bytes, length, kept);
    length += kept;
  }

  @Override
  protected byte[] engineDigest() {
    byte[] digest = Arrays.copyOf(bytes, length);
    engineReset();
    return digest;
  }

  @Override
  protected void engineReset() {
    length = 0;
  }
}
