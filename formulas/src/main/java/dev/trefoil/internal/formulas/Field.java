package dev.trefoil.internal.formulas;

import java.math.BigInteger;

/**
 * A finite field, in some representation. No operation changes its operands.
 *
 * <p>A field may put off the reduction of a sum: what {@link #add}, {@link #subtract}, {@link
 * #multiple} and {@link #scale} return is then fit only for those four and for {@link #finishSum}.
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

  /** Returns a multiple by the magnitude of a factor other than 0, which costs a few additions. */
  default E multiple(E element, long factor) {
    if (Math.abs(factor) == 1) {
      return element;
    }
    E half = multiple(element, factor / 2);
    return factor % 2 == 0 ? add(half, half) : add(add(half, half), element);
  }

  /** Returns the product by one of the curve's coefficients, as a term of a sum. */
  default E scale(E element, E coefficient) {
    return multiply(element, coefficient);
  }

  /** Does the reduction that a sum put off. */
  default E finishSum(E sum) {
    return sum;
  }

  /** Returns the product. */
  E multiply(E left, E right);

  /** Returns the square. */
  default E square(E element) {
    return multiply(element, element);
  }

  /** Returns the inverse of an element other than 0. */
  E invert(E element);
}
