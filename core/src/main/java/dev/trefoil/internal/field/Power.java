package dev.trefoil.internal.field;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * Raises elements to one public exponent, in a time that does not depend on them. The exponents of
 * square roots are mostly long runs of ones, so it takes those up to 32 bits at a time. Immutable.
 */
public final class Power {
  private static final int LONGEST = 5;

  /** For each piece from the top down, the squarings before it and the logarithm of its length. */
  private final List<Piece> pieces;

  private final int trailingZeros;

  private record Piece(int squarings, int size) {}

  /** Takes an exponent that is not of the form 2^(2^i) − 1. */
  public Power(BigInteger exponent) {
    List<Piece> found = new ArrayList<>();
    int squarings = 0;
    for (int bit = exponent.bitLength() - 1; bit >= 0; ) {
      int run = 0;
      while (run < 1 << LONGEST && run <= bit && exponent.testBit(bit - run)) {
        run++;
      }
      int length = Math.max(1, Integer.highestOneBit(run));
      bit -= length;
      squarings += length;
      if (run > 0) {
        found.add(new Piece(squarings, Integer.numberOfTrailingZeros(length)));
        squarings = 0;
      }
    }
    pieces = List.copyOf(found);
    trailingZeros = squarings;
  }

  /** Returns x to the exponent, as a new element. */
  public <E> E of(FieldProducts<E> field, E x) {
    // Entry i is x to the power 2^(2^i) − 1.
    List<E> runs = new ArrayList<>(List.of(x));
    for (int i = 0; i < LONGEST; i++) {
      E longer = field.element();
      square(field, longer, runs.get(i), 1 << i);
      field.multiply(longer, longer, runs.get(i));
      runs.add(longer);
    }
    E result = field.element();
    E sofar = runs.get(pieces.get(0).size);
    for (Piece piece : pieces.subList(1, pieces.size())) {
      square(field, result, sofar, piece.squarings);
      field.multiply(result, result, runs.get(piece.size));
      sofar = result;
    }
    square(field, result, sofar, trailingZeros);
    return result;
  }

  private static <E> void square(FieldProducts<E> field, E r, E x, int times) {
    for (int i = 0; i < times; i++) {
      field.square(r, i == 0 ? x : r);
    }
  }
}
