/**
 * Runs the core's formulas, methods and protocols over any study's field. A study implements {@link
 * dev.trefoil.lab.arithmetic.Field}; the interpreter runs a formula in it, {@code
 * FormulaArithmetic} makes a group law of the formulas, and {@code FieldEngine} an engine of that.
 * The core's own {@code Evaluation} cannot serve, since it is tied to {@code BigInteger} and to
 * levels.
 *
 * <p>{@code MontgomeryRing} is no {@code Field}: it works in place, and modulo composites too, for
 * the inner loops of factoring and of Pollard's rho.
 */
package dev.trefoil.lab.arithmetic;
