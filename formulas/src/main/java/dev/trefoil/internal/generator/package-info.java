/**
 * Writes the library's compiled code. The build runs it, and it is left out of the jar. It works in
 * layers, each of which knows only the one before:
 *
 * <ol>
 *   <li>A <b>field</b>, from a prime: {@code ScalarLimbs} on {@code long} limbs, and {@code
 *       LaneLimbs} on doubles in four SIMD lanes. Each proves the bounds of its limbs.
 *   <li><b>Formulas</b> over a field, from their text: {@code KernelCompiler} for one multiplier,
 *       and {@code LevelCompiler} for a schedule whose levels fill the four lanes.
 *   <li>The <b>classes</b> that a curve model needs, such as {@code WeierstrassCode}. The scalar
 *       multiplications on top of them are written by hand, in {@code core}.
 * </ol>
 */
package dev.trefoil.internal.generator;
