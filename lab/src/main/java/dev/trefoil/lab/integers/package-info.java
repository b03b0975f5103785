/**
 * Big integers of our own, after Kultinov, Liu and Wang, "The Implementations and Optimizations of
 * Elliptic Curve Cryptography based Applications". {@code BigInteger} only carries values in and
 * out.
 */
package dev.trefoil.lab.integers;
