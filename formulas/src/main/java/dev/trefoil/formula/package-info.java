/**
 * What picks a point formula (the curve's form, the projection, the operation and the packing), and
 * the {@link dev.trefoil.formula.LevelRunner} that decides which threads compute it.
 */
package dev.trefoil.formula;
