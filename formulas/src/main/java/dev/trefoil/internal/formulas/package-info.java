/**
 * Formulas as data: their notation, the built-in texts, the scheduler that packs them into levels,
 * and the interpreter that computes them in any field.
 */
package dev.trefoil.internal.formulas;
