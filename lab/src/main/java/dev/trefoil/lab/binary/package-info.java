/** GF(2^m) in a polynomial basis, on words of any size, and the NIST curves over it. */
package dev.trefoil.lab.binary;
