package dev.trefoil.lab.counting;

import dev.trefoil.support.Bounds;
import dev.trefoil.support.Meter;
import dev.trefoil.support.Progress;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/** Shanks and Mestre's method: finds the order among K candidates with about √(2K) additions. */
public final class BabyGiant {
  /** The largest field that this method counts alone. */
  public static final int MAX_BITS = 80;

  private static final int FEW = 16;

  private BabyGiant() {}

  /** Returns the number of points. */
  public static BigInteger order(Equation curve, Meter progress) {
    Bounds.bits("p", curve.p(), MAX_BITS);
    return order(curve, CandidateOrders.hasse(curve.p()), progress);
  }

  static BigInteger order(Equation curve, CandidateOrders candidates, Meter progress) {
    if (curve.p().bitLength() <= OrderWitness.TINY_BITS) {
      return BruteForce.order(curve, progress);
    }
    long count = candidates.count().longValueExact();
    if (count == 1) {
      return candidates.first();
    }
    List<Long> indexes = count <= FEW ? LongStream.range(0, count).boxed().toList() : List.of();
    Runnable heartbeat = () -> progress.report("Baby steps and giant steps", 0, Progress.UNKNOWN);
    for (int x = 1; indexes.isEmpty(); x++) {
      indexes = matches(OrderWitness.from(curve, x), candidates, heartbeat);
    }
    return OrderWitness.choose(
        curve,
        indexes.stream()
            .filter(index -> index < count)
            .distinct()
            .map(index -> candidates.get(BigInteger.valueOf(index)))
            .toList());
  }

  /**
   * Returns a few indexes, among them that of every candidate that the witness allows, or none if
   * its order is too small to tell much. Opposite points share their x, so each giant step covers
   * the baby steps on both sides of it.
   */
  private static List<Long> matches(
      OrderWitness witness, CandidateOrders candidates, Runnable heartbeat) {
    long count = candidates.count().longValueExact();
    int reach = (int) Math.sqrt(count / 2.0);
    long span = 2L * reach + 1;
    BigInteger step = witness.onTwist() ? candidates.step().negate() : candidates.step();
    long[] babies = witness.multiples().keys(BigInteger.ZERO, step, reach + 1, heartbeat);
    int[] table = new int[Integer.highestOneBit(babies.length) * 4];
    for (int j = 0; j < babies.length; j++) {
      int slot = slot(table, babies, babies[j]);
      if (table[slot] != 0) {
        return List.of();
      }
      table[slot] = j + 1;
    }
    BigInteger start = witness.ownOrder(candidates.get(BigInteger.valueOf(reach)));
    BigInteger stride = step.multiply(BigInteger.valueOf(span));
    long[] giants = witness.multiples().keys(start, stride, (int) (count / span + 1), heartbeat);
    List<Long> indexes = new ArrayList<>();
    for (int i = 0; i < giants.length; i++) {
      int j = table[slot(table, babies, giants[i])] - 1;
      if (j >= 0) {
        indexes.add(reach + i * span - j);
        indexes.add(reach + i * span + j);
      }
    }
    return indexes.size() <= FEW ? indexes : List.of();
  }

  /** Finds a key's slot, or an empty one. A slot holds 1 more than an index into the keys. */
  private static int slot(int[] table, long[] keys, long key) {
    int slot = Long.hashCode(key) & (table.length - 1);
    while (table[slot] != 0 && keys[table[slot] - 1] != key) {
      slot = (slot + 1) & (table.length - 1);
    }
    return slot;
  }
}
