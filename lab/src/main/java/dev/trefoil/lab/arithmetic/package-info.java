/**
 * Runs the core's formulas, methods and protocols over any study's field. A study implements {@link
 * dev.trefoil.lab.arithmetic.Field}. {@code FormulaArithmetic} makes a group law of the formulas in
 * it, and {@code FieldEngine} an engine of that.
 *
 * <p>{@code MontgomeryRing} is no {@code Field}: it works in place, and modulo composites too, for
 * the inner loops of factoring and of Pollard's rho.
 */
package dev.trefoil.lab.arithmetic;
