/** Counts the points of a curve over a prime field: Schoof's algorithm and its simpler kin. */
package dev.trefoil.lab.counting;
