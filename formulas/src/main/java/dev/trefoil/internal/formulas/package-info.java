/**
 * Formulas as data: their notation, the built-in texts, the scheduler that packs them into levels,
 * and their evaluation.
 */
package dev.trefoil.internal.formulas;
