package dev.trefoil.internal.field;

/**
 * Curve25519's formulas for one multiplier, on single points or on four abreast. Edwards points are
 * (X, Y, Z, T), and change in place. An addend has D = 2d·T in place of T.
 *
 * @param <E> the type of array that holds an element
 */
public interface EdwardsFormulas<E> extends FieldProducts<E> {
  /** Doubles a point, whose T it does not read. */
  void twice(E x, E y, E z, E t);

  /** Does the same, but leaves T behind. That saves a product before another doubling. */
  void twiceWithoutT(E x, E y, E z);

  /** Adds any point. */
  void addProjective(E x, E y, E z, E t, E x2, E y2, E z2, E d2);

  /** Adds a point whose Z is 1. */
  void addAffine(E x, E y, E z, E t, E x2, E y2, E d2);

  /** Doubles the first Montgomery point and adds it to the second, given their difference's u. */
  void ladderStep(E x2, E z2, E x3, E z3, E u);

  /** Exchanges two elements if the bit is 1. */
  void swapIf(E left, E right, int bit);
}
