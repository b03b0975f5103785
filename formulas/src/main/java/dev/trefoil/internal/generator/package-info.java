/**
 * Compiles the kernel formulas to straight-line Java for each named curve. The build runs it, and
 * it is left out of the library's jar.
 */
package dev.trefoil.internal.generator;
