package dev.trefoil.internal.field;

/**
 * Products in one field, on single elements or on bundles of them. A result may overwrite an
 * operand.
 *
 * @param <E> the type of array that holds an element
 */
public interface FieldProducts<E> {
  /** Returns a new element, 0. */
  E element();

  /** Sets r = a · b. */
  void multiply(E r, E a, E b);

  /** Sets r = a². */
  void square(E r, E a);
}
