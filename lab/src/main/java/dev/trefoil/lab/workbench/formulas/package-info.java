/**
 * The models behind the workbench's pages on formulas: checking one, scheduling it and drawing its
 * run.
 */
package dev.trefoil.lab.workbench.formulas;
