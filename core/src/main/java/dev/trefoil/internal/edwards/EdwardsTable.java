package dev.trefoil.internal.edwards;

import static dev.trefoil.internal.edwards.EdwardsField.FIELD;

import dev.trefoil.internal.field.ColumnScan;
import dev.trefoil.internal.field.Digits;
import dev.trefoil.internal.field.EdwardsKernels;
import dev.trefoil.internal.field.Lazy;
import dev.trefoil.internal.field.Reveals;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Multiples of one public point P as affine addends, each x, y and D. Row i holds the odd multiples
 * of 64^i · P, so that each odd digit of a scalar costs one addition and no doubling. Immutable.
 */
final class EdwardsTable {
  static final int WIDTH = 6;
  static final int COLUMNS = 1 << (WIDTH - 1);

  /** Enough for 253 bits, rounded up so that four lanes share them evenly. */
  static final int ROWS = 44;

  private static final int SCALAR_ROWS = 43;
  private static final int SIZE = FIELD.limbs();

  private final long[] limbs;

  private final Lazy<ColumnScan> byColumn =
      new Lazy<>() {
        @Override
        protected ColumnScan build() {
          return new ColumnScan(
              Arrays.copyOf(limbs, 3 * SIZE * COLUMNS * SCALAR_ROWS), SCALAR_ROWS, COLUMNS);
        }
      };

  @Reveals("A public point.")
  EdwardsTable(EdwardsPoint point, int rows, int columns) {
    EdwardsPoint power = point.copy();
    EdwardsKernels kernels = power.kernels;
    List<long[][]> addends = new ArrayList<>();
    for (int row = 0; row < rows; row++) {
      Collections.addAll(addends, power.oddMultiples(columns));
      power.twice(WIDTH);
    }
    long[][] inverses =
        FIELD.invertAll(kernels, addends.stream().map(addend -> addend[2]).toArray(long[][]::new));
    limbs = new long[3 * SIZE * inverses.length];
    for (int i = 0; i < inverses.length; i++) {
      for (int j = 0; j < 3; j++) {
        long[] coordinate = addends.get(i)[j + j / 2];
        kernels.multiply(coordinate, coordinate, inverses[i]);
        System.arraycopy(coordinate, 0, limbs, (3 * i + j) * SIZE, SIZE);
      }
    }
  }

  int entries() {
    return limbs.length / (3 * SIZE);
  }

  /** Returns an entry's x, y or D as a number. */
  long[] number(EdwardsKernels kernels, int entry, int coordinate) {
    int at = (3 * entry + coordinate) * SIZE;
    return FIELD.number(kernels, Arrays.copyOfRange(limbs, at, at + SIZE));
  }

  /** Adds kP, for an odd k in two's complement. */
  void add(EdwardsPoint sum, long[] k) {
    int[] digits = Digits.odd(k, WIDTH, SCALAR_ROWS);
    long[] picked = byColumn.get().pick(digits);
    long[][] addend = new long[3][SIZE];
    for (int row = 0; row < digits.length; row++) {
      add(sum, picked, row, digits[row] >> 31, addend);
    }
  }

  /** Does the same for a public k. */
  void addVartime(EdwardsPoint sum, long[] k) {
    int[] digits = Digits.odd(k, WIDTH, SCALAR_ROWS);
    long[][] addend = new long[3][SIZE];
    for (int row = 0; row < digits.length; row++) {
      addEntryVartime(sum, row * COLUMNS, digits[row], addend);
    }
  }

  /** Adds an odd multiple from the row that starts at an entry. */
  void addEntryVartime(EdwardsPoint sum, int first, int digit, long[][] scratch) {
    add(sum, limbs, first + (Math.abs(digit) >> 1), digit >> 31, scratch);
  }

  private static void add(
      EdwardsPoint sum, long[] entries, int entry, long negative, long[][] addend) {
    for (int j = 0; j < 3; j++) {
      for (int i = 0; i < SIZE; i++) {
        addend[j][i] = entries[(3 * entry + j) * SIZE + i];
      }
    }
    sum.kernels.negateIf(addend[0], negative);
    sum.kernels.negateIf(addend[2], negative);
    sum.kernels.addAffine(sum.x, sum.y, sum.z, sum.t, addend[0], addend[1], addend[2]);
  }
}
