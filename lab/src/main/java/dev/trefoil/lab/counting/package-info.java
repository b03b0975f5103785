/**
 * Counting the points of a curve, with the polynomials that Schoof needs, and searching for prime
 * orders.
 */
package dev.trefoil.lab.counting;
