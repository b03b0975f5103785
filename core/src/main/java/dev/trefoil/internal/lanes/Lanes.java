package dev.trefoil.internal.lanes;

import dev.trefoil.internal.field.FieldProducts;
import dev.trefoil.internal.field.PrimeField;

/**
 * Constant-time arithmetic on bundles of {@link #width} field elements. An instance owns scratch
 * space. A result may overwrite an operand.
 *
 * @param <E> the type of array that holds a bundle, or a table of them
 */
public interface Lanes<E> extends FieldProducts<E> {
  /** One of the ways in which lanes read a table. */
  interface LookUp<E> {
    /** Takes the arguments of {@link Lanes#lookUpOwn}. */
    void into(E x, E y, E table, int row, int count, int[] digits, int first);
  }

  /** Returns an instance with scratch space of its own. */
  Lanes<E> fresh();

  /** Returns the number of elements in a bundle. */
  int width();

  /** Returns the length of a bundle's array. */
  int length();

  /** Returns an array with room for so many bundles. */
  E allocate(int bundles);

  /** Sets one lane to a number below p. */
  void set(E bundle, int lane, long[] words, PrimeField.Scale scale);

  /** Returns one lane's number, from 0 to p − 1. */
  long[] get(E bundle, int lane, PrimeField.Scale scale);

  @Override
  default E element() {
    return allocate(1);
  }

  /** Returns a bundle with one number below p in every lane. */
  default E constant(long[] words, PrimeField.Scale scale) {
    E bundle = element();
    for (int lane = 0; lane < width(); lane++) {
      set(bundle, lane, words, scale);
    }
    return bundle;
  }

  /** Returns an array with room for so many single elements. */
  E allocateSingles(int count);

  /** Sets one of the single elements to a number below p. */
  void setSingle(E singles, int index, long[] words, PrimeField.Scale scale);

  /** Copies a single element into a lane, and negates it if the mask is set. */
  void gather(E bundle, int lane, E singles, int index, int mask);

  /** Copies a lane to a single element. */
  void scatter(E singles, int index, E bundle, int lane);

  /** Sets r = u + v. */
  void add(E r, E u, E v);

  /** Sets r = u − v. */
  void subtract(E r, E u, E v);

  /** Inverts every lane in place, unless one is 0. Returns the mask of "one is 0". */
  long invert(E bundle);

  /** Adds affine points in place, given the inverse of x2 − x1. */
  void chord(E x1, E y1, E x2, E y2, E inverse);

  /** Doubles affine points in place, given the inverse of 2·y1. */
  void tangent(E x1, E y1, E inverse);

  /**
   * Sets each lane to d·P for its own odd digit d, which is {@code digits[first + lane]}. A row of
   * the table holds {@code count} pairs of bundles, x then y, of each lane's P, 3P, 5P and so on.
   */
  void lookUpOwn(E x, E y, E table, int row, int count, int[] digits, int first);

  /** Converts a table of the kernels' points, each x then y, for {@link #lookUpShared}. */
  E share(long[] points);

  /** Like {@link #lookUpOwn}, for one P that all lanes share. */
  void lookUpShared(E x, E y, E table, int row, int count, int[] digits, int first);

  /** Does what {@link #lookUpOwn} does for public digits, and need not read the whole row. */
  default void fetchOwnVartime(E x, E y, E table, int row, int count, int[] digits, int first) {
    lookUpOwn(x, y, table, row, count, digits, first);
  }

  /** Does the same for {@link #lookUpShared}. */
  default void fetchSharedVartime(E x, E y, E table, int row, int count, int[] digits, int first) {
    lookUpShared(x, y, table, row, count, digits, first);
  }
}
