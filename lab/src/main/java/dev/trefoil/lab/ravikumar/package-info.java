/**
 * The schemes and experiments of Ravikumar and Udhayakumar, "A Detailed Study of Elliptic Curve
 * Cryptography Algorithm and Its Performance", on {@link dev.trefoil.lab.binary}.
 */
package dev.trefoil.lab.ravikumar;
