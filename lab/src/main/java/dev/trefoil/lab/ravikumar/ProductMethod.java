package dev.trefoil.lab.ravikumar;

import dev.trefoil.internal.constants.Choices;
import java.util.Arrays;

/** Ways to multiply polynomials, after Hankerson, Menezes and Vanstone and López and Dahab. */
public enum ProductMethod {
  /** Adds a shifted copy of b for each bit of a that is set. */
  SHIFT_AND_ADD,
  /** Takes the same bit of every word of a at once, so that only the sum is ever shifted. */
  COMB,
  /** The comb on two bits at a time, with a table of b's multiples. */
  COMB_2,
  /** The comb on four bits at a time. */
  COMB_4,
  /** Word by word, with a carry-less multiply. */
  CARRYLESS;

  /** Tells whether a machine has the instructions for this. */
  public boolean runsOn(WordMachine machine) {
    return this != CARRYLESS || machine.hasCarryless();
  }

  /** Returns the unreduced product of polynomials of degree below m. */
  long[] multiply(WordMachine machine, long[] a, long[] b, int m) {
    long[] product = new long[2 * a.length];
    switch (this) {
      case SHIFT_AND_ADD -> shiftAndAdd(machine, product, a, b, m);
      case COMB -> comb(machine, product, a, multiples(machine, b, m, 1), 1);
      case COMB_2 -> comb(machine, product, a, multiples(machine, b, m, 2), 2);
      case COMB_4 -> comb(machine, product, a, multiples(machine, b, m, 4), 4);
      case CARRYLESS -> wordByWord(machine, product, a, b);
    }
    return product;
  }

  private static void shiftAndAdd(WordMachine machine, long[] product, long[] a, long[] b, int m) {
    for (int i = 0; i < m; i++) {
      if (machine.digit(a, i, 1) == 1) {
        machine.addShifted(product, b, b.length, i);
      }
    }
  }

  /** Returns u·b at index u − 1, for each u of the window's width other than 0. */
  private static long[][] multiples(WordMachine machine, long[] b, int m, int window) {
    long[][] table = new long[(1 << window) - 1][];
    table[0] = Arrays.copyOf(b, machine.words(m + window - 1));
    for (int u = 2; u <= table.length; u += 2) {
      table[u - 1] = table[u / 2 - 1].clone();
      machine.shiftLeft(table[u - 1], 1);
      table[u] = table[u - 1].clone();
      machine.addShifted(table[u], b, b.length, 0);
    }
    return table;
  }

  private static void comb(WordMachine machine, long[] sum, long[] a, long[][] table, int window) {
    int width = machine.bits();
    for (int tooth = width - window; tooth >= 0; tooth -= window) {
      for (int word = 0; word < a.length; word++) {
        int u = machine.digit(a, word * width + tooth, window);
        if (u != 0) {
          machine.addShifted(sum, table[u - 1], table[u - 1].length, word * width);
        }
      }
      if (tooth > 0) {
        machine.shiftLeft(sum, window);
      }
    }
  }

  private static void wordByWord(WordMachine machine, long[] product, long[] a, long[] b) {
    for (int i = 0; i < a.length; i++) {
      for (int j = 0; j < b.length; j++) {
        machine.addProduct(product, i + j, a[i], b[j]);
      }
    }
  }

  @Override
  public String toString() {
    return Choices.id(this);
  }
}
