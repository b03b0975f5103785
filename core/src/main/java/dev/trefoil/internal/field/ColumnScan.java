package dev.trefoil.internal.field;

/**
 * Picks a secret entry from every row of a table at once, reading all of it. Each column is one
 * long array, so the inner loop is one that HotSpot turns into SIMD code by itself. Immutable.
 *
 * <p>Columns come in groups of four. Within a group they are stored as exclusive-or differences, so
 * that the two low bits of an index select among them with one "and" for each.
 */
public final class ColumnScan {
  private static final int GROUP = 4;

  private final long[][] columns;
  private final int entry;

  /** Copies a table of at most 128 columns, which is given row by row. */
  public ColumnScan(long[] table, int rows, int count) {
    entry = table.length / rows / count;
    columns = new long[Math.max(GROUP, count)][rows * entry];
    for (int i = 0; i < rows * count; i++) {
      System.arraycopy(table, i * entry, columns[i % count], i / count * entry, entry);
    }
    for (int first = 0; first < columns.length; first += GROUP) {
      differences(columns[first], columns[first + 1], columns[first + 2], columns[first + 3]);
    }
  }

  private static void differences(long[] c0, long[] c1, long[] c2, long[] c3) {
    for (int i = 0; i < c0.length; i++) {
      c3[i] ^= c2[i] ^ c1[i] ^ c0[i];
      c2[i] ^= c0[i];
      c1[i] ^= c0[i];
    }
  }

  /** Returns, row after row, the entry |d|/2 for each row's odd digit d. */
  public long[] pick(int[] digits) {
    // Each word's index: its two low bits, and above them one bit for each group.
    long[] wanted = new long[columns[0].length];
    for (int row = 0; row < digits.length; row++) {
      int index = (digits[row] ^ (digits[row] >> 31)) >> 1;
      long bits = ~((index & 3) | 4L << (index >> 2));
      for (int i = row * entry; i < (row + 1) * entry; i++) {
        wanted[i] = bits;
      }
    }
    long[] picked = new long[wanted.length];
    for (int first = 0; first < columns.length; first += GROUP) {
      keep(
          picked,
          wanted,
          2 + (first >> 2),
          columns[first],
          columns[first + 1],
          columns[first + 2],
          columns[first + 3]);
    }
    return picked;
  }

  /** The bits of {@code wanted} are inverted, so that one subtraction makes each a mask. */
  private static void keep(
      long[] picked, long[] wanted, int groupBit, long[] c0, long[] c1, long[] c2, long[] c3) {
    for (int i = 0; i < picked.length; i++) {
      long low = (wanted[i] & 1) - 1;
      long high = ((wanted[i] >>> 1) & 1) - 1;
      long group = ((wanted[i] >>> groupBit) & 1) - 1;
      picked[i] |= (c0[i] ^ (c1[i] & low) ^ ((c2[i] ^ (c3[i] & low)) & high)) & group;
    }
  }
}
