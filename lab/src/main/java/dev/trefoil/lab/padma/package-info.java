/**
 * The experiments of Padma, Prapoorna Roja, Srinivas and Venugopal, "Implementation of Optimizing
 * Point Multiplication in Elliptic Curve Cryptography Using Binary Method".
 */
package dev.trefoil.lab.padma;
