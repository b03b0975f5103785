package dev.trefoil.lab.counting;

import java.math.BigInteger;

/** Polynomials with a product. */
public interface Ring {
  /** Returns the polynomial with these coefficients, the constant first, each reduced modulo p. */
  Polynomial of(BigInteger... coefficients);

  /** Returns the product. */
  Polynomial multiply(Polynomial left, Polynomial right);

  /** Returns the square, which takes one transform fewer than a product. */
  default Polynomial square(Polynomial value) {
    return multiply(value, value);
  }
}
