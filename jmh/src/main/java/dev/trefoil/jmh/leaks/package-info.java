/**
 * {@code trefoil bench leaks}: the test of Reparaz, Balasch and Verbauwhede, "Dude, is my code
 * constant time?".
 */
package dev.trefoil.jmh.leaks;
