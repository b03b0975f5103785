package dev.trefoil.internal.generator;

import java.math.BigInteger;
import java.util.List;

/**
 * A way to hold a field's elements, as a formula for one multiplier sees it. Each method writes an
 * operation and returns the bounds of its result, or throws an {@link OverflowException}.
 *
 * @param <B> what is known of an element's limbs
 */
interface LimbFormat<B> {
  /** An array that holds an element. */
  record Operand<B>(String array, B bounds) {}

  /** Returns the Java type of an element. */
  String type();

  /** Returns the bounds of every element that passes between methods. */
  B stored();

  boolean isStored(B bounds);

  /** Returns a number that grows with the bounds, to choose which operand to carry. */
  BigInteger size(B bounds);

  /** Returns an expression for a new array of zeros. */
  String zero();

  /** Returns an expression for a new array that holds a constant. */
  String constant(BigInteger value);

  /** Writes a product, or a square if both factors are the same array. */
  B product(Code code, String result, Operand<B> left, Operand<B> right);

  /** Writes Σ factor · term, and carries it if asked. */
  B sum(Code code, String result, List<Long> factors, List<Operand<B>> terms, boolean carry);
}
