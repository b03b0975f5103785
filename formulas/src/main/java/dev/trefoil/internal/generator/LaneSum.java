package dev.trefoil.internal.generator;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The sums between two levels: each lane of an array is set to a small combination of lanes of
 * other arrays. All limbs are treated alike.
 *
 * <p>A source lane is broadcast and multiplied by a vector of coefficients, which needs no shuffle.
 * Lanes that stay where they are share one plain load. Where a secret bit chooses between two sets
 * of coefficients, the choice is made by arithmetic.
 */
final class LaneSum {
  private static final int LANES = VectorMethods.LANES;

  /** The lane of a source that is loaded whole. */
  static final int IN_PLACE = -1;

  /** A lane of an array. */
  record Source(String array, int lane) {}

  private final String result;

  /** For each source, its coefficient in each lane if the bit is 0, and then if it is 1. */
  private final Map<Source, long[]> coefficients = new LinkedHashMap<>();

  LaneSum(String result) {
    this.result = result;
  }

  void add(int bit, int lane, Source source, long coefficient) {
    coefficients.computeIfAbsent(source, unused -> new long[2 * LANES])[bit * LANES + lane] +=
        coefficient;
  }

  void addInEveryLane(String array, long coefficient) {
    for (int i = 0; i < 2 * LANES; i++) {
      add(i / LANES, i % LANES, new Source(array, i % LANES), coefficient);
    }
  }

  /** Returns the vectors to load, with their coefficients. */
  Map<Source, long[]> loads() {
    Map<Source, long[]> loads = new LinkedHashMap<>();
    coefficients.forEach(
        (source, row) -> {
          boolean stays =
              IntStream.range(0, row.length).allMatch(i -> row[i] == 0 || i % LANES == source.lane);
          long[] shared =
              loads.computeIfAbsent(
                  stays ? new Source(source.array, IN_PLACE) : source,
                  unused -> new long[row.length]);
          Arrays.setAll(shared, i -> shared[i] + row[i]);
        });
    return loads;
  }

  /** Returns how many vectors are loaded for each limb. */
  int cost() {
    return loads().size();
  }

  /** Returns a vector's coefficient in each lane if the bit is 0, or what the bit adds to that. */
  static double[] lanes(long[] row, boolean change) {
    return IntStream.range(0, LANES)
        .mapToDouble(i -> change ? row[LANES + i] - row[i] : row[i])
        .toArray();
  }

  String result() {
    return result;
  }
}
