/**
 * Curves, points and scalar multiplication on {@code BigInteger}, for reading and measuring. All of
 * it takes a time that depends on its inputs, so it is not for secrets.
 */
package dev.trefoil.curve;
