/**
 * Point formulas as data. A {@link dev.trefoil.formula.Formula} is a short list of field
 * operations, and the {@link dev.trefoil.formula.Scheduler} packs it into levels that may run in
 * parallel.
 */
package dev.trefoil.formula;
