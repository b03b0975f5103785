/** Polynomials over a prime field, multiplied by number-theoretic transforms. */
package dev.trefoil.lab.polynomial;
