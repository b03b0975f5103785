package dev.trefoil.system.secrets;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.IntConsumer;

/** One leak of each kind, and code without one, for the check to tell apart. It is never run. */
final class Planted {
  private long kept;

  long leakByBranch(long[] key) {
    return (key[0] & 1) == 0 ? 3 : 5;
  }

  long leakByIndex(long[] key, long[] table) {
    return table[(int) key[0] & 7];
  }

  long leakByDivision(byte[] key) {
    return 1000 % (key[0] | 1);
  }

  Object leakByBigInteger(byte[] key) {
    return new BigInteger(1, key);
  }

  boolean leakByComparison(byte[] key, byte[] guess) {
    return Arrays.equals(key, guess);
  }

  String leakByText(int[] key) {
    return "key " + key[0];
  }

  long leakByVariableTime(long[] key) {
    return firstVartime(key);
  }

  private static long firstVartime(long[] values) {
    return values[0];
  }

  long leakThroughAField(long[] key) {
    keep(0.5, first(key) >> 3);
    return later();
  }

  private static long first(long[] values) {
    return values[0];
  }

  private void keep(double unused, long value) {
    kept = value;
  }

  private long later() {
    return kept > 0 ? 1 : 2;
  }

  IntConsumer leakThroughALambda(int[] key, int[] table) {
    int bit = key[0] & 1;
    return value -> table[bit] = value;
  }

  void clean(long[] key, long[] to, long[] from) {
    for (int i = 0; i < to.length / 2; i++) {
      to[i] ^= (to[i] ^ from[i]) & -(key[0] & 1);
    }
  }
}
