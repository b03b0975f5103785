package dev.trefoil.internal.scheme;

import dev.trefoil.hash.Hash;
import dev.trefoil.internal.field.Reveals;
import dev.trefoil.internal.io.Bytes;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Arrays;

/** scrypt (RFC 7914), which makes each guess at a passphrase cost memory as well as time. */
public final class Scrypt {
  private static final int SALSA_WORDS = 16;
  private static final int HASH_BYTES = 32;
  private static final int STEPS_BETWEEN_CHECKS = 1 << 12;

  /** What the rest of the program must still find in the heap. */
  private static final long SPARE_BYTES = 8 << 20;

  private Scrypt() {}

  /**
   * Derives a key, with a table of 128·r·2^logN bytes, which may be at most 4 GiB.
   *
   * @throws IOException if the heap cannot hold the table, or the thread is interrupted
   */
  public static byte[] derive(byte[] passphrase, byte[] salt, int logN, int r, int p, int length)
      throws IOException {
    int words = 2 * r * SALSA_WORDS;
    int[] table = allocate(Math.multiplyExact(words, 1 << logN));
    Hmac keyed = new Hmac(Hash.SHA256, passphrase);
    byte[] blocks = pbkdf2(keyed, salt, p * words * Integer.BYTES);
    int[] x = new int[words];
    try {
      for (int at = 0; at < blocks.length; at += words * Integer.BYTES) {
        Arrays.fill(x, 0);
        for (int i = 0; i < words * Integer.BYTES; i++) {
          x[i / 4] |= (blocks[at + i] & 0xff) << (8 * (i % 4));
        }
        roMix(x, table, 1 << logN);
        for (int i = 0; i < words * Integer.BYTES; i++) {
          blocks[at + i] = (byte) (x[i / 4] >>> (8 * (i % 4)));
        }
      }
      return pbkdf2(keyed, blocks, length);
    } finally {
      // The table's first row would let a guess be checked at no cost.
      Arrays.fill(table, 0);
      Arrays.fill(x, 0);
      Bytes.wipe(blocks);
    }
  }

  /** Looks before it allocates, since many servers are set to exit on an OutOfMemoryError. */
  private static int[] allocate(int words) throws IOException {
    long bytes = (long) words * Integer.BYTES;
    Runtime heap = Runtime.getRuntime();
    // The serial and parallel collectors give one array at most two thirds of the heap.
    if (bytes + SPARE_BYTES > heap.maxMemory() / 3 * 2) {
      throw tooLarge(bytes);
    }
    if (!hasRoom(heap, bytes)) {
      heap.gc();
    }
    if (!hasRoom(heap, bytes)) {
      throw tooLarge(bytes);
    }
    try {
      return new int[words];
    } catch (OutOfMemoryError notInOnePiece) {
      throw tooLarge(bytes);
    }
  }

  private static boolean hasRoom(Runtime heap, long bytes) {
    return bytes + SPARE_BYTES <= heap.maxMemory() - heap.totalMemory() + heap.freeMemory();
  }

  private static IOException tooLarge(long bytes) {
    long mebibytes = bytes >> 20;
    return new IOException(
        "this passphrase takes %d MiB of memory, which Java's heap of %d MiB cannot spare; start Java with -Xmx%dm or more (for the trefoil command, in TREFOIL_JAVA_OPTS)"
            .formatted(
                mebibytes, Runtime.getRuntime().maxMemory() >> 20, Math.max(2 * mebibytes, 128)));
  }

  /** PBKDF2 with one iteration, which is all that scrypt asks of it. */
  private static byte[] pbkdf2(Hmac keyed, byte[] salt, int length) {
    byte[] out = new byte[length];
    byte[] part = new byte[HASH_BYTES];
    for (int at = 0; at < length; at += HASH_BYTES) {
      keyed.update(salt);
      for (int shift = 24; shift >= 0; shift -= 8) {
        keyed.update((byte) ((at / HASH_BYTES + 1) >>> shift));
      }
      keyed.finishInto(part);
      System.arraycopy(part, 0, out, at, Math.min(HASH_BYTES, length - at));
    }
    Bytes.wipe(part);
    return out;
  }

  private static void roMix(int[] x, int[] table, int n) throws InterruptedIOException {
    int[] in = new int[x.length];
    for (int step = 0; step < 2 * n; step++) {
      if (step % STEPS_BETWEEN_CHECKS == 0 && Thread.currentThread().isInterrupted()) {
        throw new InterruptedIOException("interrupted while working on the passphrase");
      }
      System.arraycopy(x, 0, in, 0, x.length);
      if (step < n) {
        System.arraycopy(x, 0, table, step * x.length, x.length);
      } else {
        int row = chosenRow(x, n) * x.length;
        for (int i = 0; i < x.length; i++) {
          in[i] ^= table[row + i];
        }
      }
      blockMix(in, x);
    }
    Arrays.fill(in, 0);
  }

  @Reveals("The row that scrypt reads next, which depends on the passphrase by design.")
  private static int chosenRow(int[] x, int n) {
    return x[x.length - SALSA_WORDS] & (n - 1);
  }

  /** Each result feeds the next. The even ones fill the first half, and the odd ones the second. */
  private static void blockMix(int[] in, int[] out) {
    System.arraycopy(in, in.length - SALSA_WORDS, out, out.length - SALSA_WORDS, SALSA_WORDS);
    int previous = out.length - SALSA_WORDS;
    for (int i = 0; i < in.length / SALSA_WORDS; i++) {
      int at = i / 2 * SALSA_WORDS + i % 2 * (out.length / 2);
      for (int j = 0; j < SALSA_WORDS; j++) {
        out[at + j] = out[previous + j] ^ in[i * SALSA_WORDS + j];
      }
      salsa(out, at);
      previous = at;
    }
  }

  /** Salsa20/8 in place, on locals so that they stay in registers. */
  private static void salsa(int[] b, int at) {
    int x0 = b[at];
    int x1 = b[at + 1];
    int x2 = b[at + 2];
    int x3 = b[at + 3];
    int x4 = b[at + 4];
    int x5 = b[at + 5];
    int x6 = b[at + 6];
    int x7 = b[at + 7];
    int x8 = b[at + 8];
    int x9 = b[at + 9];
    int x10 = b[at + 10];
    int x11 = b[at + 11];
    int x12 = b[at + 12];
    int x13 = b[at + 13];
    int x14 = b[at + 14];
    int x15 = b[at + 15];
    for (int round = 0; round < 8; round += 2) {
      x4 ^= rotate(x0 + x12, 7);
      x8 ^= rotate(x4 + x0, 9);
      x12 ^= rotate(x8 + x4, 13);
      x0 ^= rotate(x12 + x8, 18);
      x9 ^= rotate(x5 + x1, 7);
      x13 ^= rotate(x9 + x5, 9);
      x1 ^= rotate(x13 + x9, 13);
      x5 ^= rotate(x1 + x13, 18);
      x14 ^= rotate(x10 + x6, 7);
      x2 ^= rotate(x14 + x10, 9);
      x6 ^= rotate(x2 + x14, 13);
      x10 ^= rotate(x6 + x2, 18);
      x3 ^= rotate(x15 + x11, 7);
      x7 ^= rotate(x3 + x15, 9);
      x11 ^= rotate(x7 + x3, 13);
      x15 ^= rotate(x11 + x7, 18);

      x1 ^= rotate(x0 + x3, 7);
      x2 ^= rotate(x1 + x0, 9);
      x3 ^= rotate(x2 + x1, 13);
      x0 ^= rotate(x3 + x2, 18);
      x6 ^= rotate(x5 + x4, 7);
      x7 ^= rotate(x6 + x5, 9);
      x4 ^= rotate(x7 + x6, 13);
      x5 ^= rotate(x4 + x7, 18);
      x11 ^= rotate(x10 + x9, 7);
      x8 ^= rotate(x11 + x10, 9);
      x9 ^= rotate(x8 + x11, 13);
      x10 ^= rotate(x9 + x8, 18);
      x12 ^= rotate(x15 + x14, 7);
      x13 ^= rotate(x12 + x15, 9);
      x14 ^= rotate(x13 + x12, 13);
      x15 ^= rotate(x14 + x13, 18);
    }
    b[at] += x0;
    b[at + 1] += x1;
    b[at + 2] += x2;
    b[at + 3] += x3;
    b[at + 4] += x4;
    b[at + 5] += x5;
    b[at + 6] += x6;
    b[at + 7] += x7;
    b[at + 8] += x8;
    b[at + 9] += x9;
    b[at + 10] += x10;
    b[at + 11] += x11;
    b[at + 12] += x12;
    b[at + 13] += x13;
    b[at + 14] += x14;
    b[at + 15] += x15;
  }

  private static int rotate(int word, int distance) {
    return word << distance | word >>> -distance;
  }
}
