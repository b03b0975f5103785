/** A user's own point formula: read, checked against the affine law, and timed. */
package dev.trefoil.lab.workbench.formula;
