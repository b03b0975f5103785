package dev.trefoil.fuzz.harness;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Makes a large input of a small one, because work that grows too fast shows only there. */
public final class Stretch {
  private static final int BYTES = 60_000;
  private static final int LONGEST_PIECE = 64;

  private Stretch() {}

  /** Repeats a piece of a non-empty input in place. The input alone decides which. */
  public static byte[] of(byte[] input) {
    SplittableRandom random = new SplittableRandom(Arrays.hashCode(input));
    int start = random.nextInt(input.length);
    int length =
        Math.min(
            input.length - start,
            1 + random.nextInt(1 + random.nextInt(random.nextBoolean() ? 4 : LONGEST_PIECE)));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.write(input, 0, start);
    while (out.size() < BYTES) {
      out.write(input, start, length);
    }
    out.write(input, start, input.length - start);
    return out.toByteArray();
  }
}
