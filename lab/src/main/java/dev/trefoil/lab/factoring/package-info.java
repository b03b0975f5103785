/** Lenstra's elliptic-curve method of factoring: Ravikumar and Udhayakumar's Algorithm 1. */
package dev.trefoil.lab.factoring;
