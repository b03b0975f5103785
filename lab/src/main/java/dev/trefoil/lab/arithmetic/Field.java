package dev.trefoil.lab.arithmetic;

import java.math.BigInteger;

/**
 * A finite field, in some representation. No operation changes its operands.
 *
 * @param <E> the type of an element
 */
public interface Field<E> {
  /** Returns the element that a number from 0 to the field's size − 1 stands for. */
  E of(BigInteger value);

  /** Undoes {@link #of}. */
  BigInteger toBigInteger(E element);

  /** Tells whether an element is 0. */
  boolean isZero(E element);

  /** Returns the sum. */
  E add(E left, E right);

  /** Returns the difference. */
  E subtract(E left, E right);

  /** Returns the product. */
  E multiply(E left, E right);

  /** Returns the square. */
  default E square(E element) {
    return multiply(element, element);
  }

  /** Returns the inverse of an element other than 0. */
  E invert(E element);
}
