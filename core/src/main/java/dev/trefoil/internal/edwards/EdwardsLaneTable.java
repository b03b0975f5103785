package dev.trefoil.internal.edwards;

import dev.trefoil.internal.constants.Curve25519;
import dev.trefoil.internal.field.Digits;
import dev.trefoil.internal.field.EdwardsKernels;
import dev.trefoil.internal.lanes.EdwardsLanes;
import dev.trefoil.internal.lanes.LaneCodec;
import dev.trefoil.internal.lanes.LaneKernels;
import java.math.BigInteger;
import java.util.Arrays;

/** An {@link EdwardsTable} whose rows are cut into four runs, one for each lane. Immutable. */
final class EdwardsLaneTable {
  private static final int LANES = LaneKernels.LANES;
  private static final int STEPS = EdwardsTable.ROWS / LANES;
  private static final int COLUMNS = EdwardsTable.COLUMNS;

  private final double[] one;
  private final double[] twiceD;

  /** For each step and column, bundles of x, y and D. */
  private final double[] table;

  /** One of the two ways to read the addends for one step's digits. */
  interface Reader {
    void read(EdwardsLanes lanes, double[][] addend, double[] table, int at, int[] digits);
  }

  EdwardsLaneTable(EdwardsTable scalar, LaneCodec codec) {
    one = codec.constant(BigInteger.ONE);
    twiceD = codec.constant(Curve25519.D.shiftLeft(1));
    table = new double[STEPS * COLUMNS * 3 * one.length];
    EdwardsKernels kernels = EdwardsField.KERNELS.fresh();
    for (int entry = 0; entry < scalar.entries(); entry++) {
      for (int j = 0; j < 3; j++) {
        int at = (entry % (STEPS * COLUMNS) * 3 + j) * one.length + entry / (STEPS * COLUMNS);
        codec.set(table, at, scalar.number(kernels, entry, j));
      }
    }
  }

  /** Reads the whole of each lane's row. */
  static void scan(EdwardsLanes lanes, double[][] addend, double[] table, int at, int[] digits) {
    int length = addend[0].length;
    for (int lane = 0; lane < LANES; lane++) {
      lanes.setDigit(lane, digits[lane]);
    }
    for (int j = 0; j < 3; j++) {
      lanes.pickOwn(addend[j], table, at + j * length, 3 * length, COLUMNS, j != 1);
    }
  }

  /** Reads just the entries. An addend is x and y, perhaps Z, and then D. */
  static void fetchVartime(
      EdwardsLanes lanes, double[][] addend, double[] table, int at, int[] digits) {
    for (int lane = 0; lane < LANES; lane++) {
      fetchVartime(addend, lane, table, at + lane, digits[lane]);
    }
  }

  private static void fetchVartime(double[][] addend, int lane, double[] table, int at, int digit) {
    int length = addend[0].length;
    int from = at + (Math.abs(digit) >> 1) * addend.length * length;
    for (int j = 0; j < addend.length; j++, from += length) {
      double sign = j == 0 || j == addend.length - 1 ? digit >> 31 | 1 : 1;
      for (int i = 0; i < length; i += LANES) {
        addend[j][i + lane] = table[from + i] * sign;
      }
    }
  }

  /** Adds four public multiples abreast, each lane's by its own odd number. */
  void addAbreastVartime(EdwardsLanes lanes, double[][] sum, long[][] k) {
    int[][] digits = new int[LANES][];
    Arrays.setAll(digits, lane -> Digits.odd(k[lane], EdwardsTable.WIDTH, EdwardsTable.ROWS));
    double[][] addend = new double[3][one.length];
    for (int row = 0; row < EdwardsTable.ROWS; row++) {
      for (int lane = 0; lane < LANES; lane++) {
        fetchVartime(
            addend,
            lane,
            table,
            row % STEPS * COLUMNS * 3 * one.length + row / STEPS,
            digits[lane][row]);
      }
      lanes.addAffine(sum[0], sum[1], sum[2], sum[3], addend[0], addend[1], addend[2]);
    }
  }

  /** Adds kP to the lanes' chain, for an odd k in two's complement. */
  void add(EdwardsLanes lanes, long[] k, Reader reader) {
    int[] byRow = Digits.odd(k, EdwardsTable.WIDTH, EdwardsTable.ROWS);
    double[][] sum = {lanes.element(), one.clone(), one.clone(), lanes.element()};
    double[][] addend = new double[3][one.length];
    int[] digits = new int[LANES];
    for (int step = 0; step < STEPS; step++) {
      for (int lane = 0; lane < LANES; lane++) {
        digits[lane] = byRow[lane * STEPS + step];
      }
      reader.read(lanes, addend, table, step * COLUMNS * 3 * one.length, digits);
      lanes.addAffine(sum[0], sum[1], sum[2], sum[3], addend[0], addend[1], addend[2]);
    }
    lanes.multiply(sum[3], sum[3], twiceD);
    double[] quarter = addend[0];
    for (int lane = 0; lane < LANES; lane++) {
      for (int i = 0; i < quarter.length; i++) {
        quarter[i] = sum[i % LANES][i / LANES * LANES + lane];
      }
      lanes.addPoint(quarter);
    }
  }
}
