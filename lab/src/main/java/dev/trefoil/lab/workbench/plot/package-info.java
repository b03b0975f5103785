/** A curve over the reals and over a small field, with the sum of two chosen points. */
package dev.trefoil.lab.workbench.plot;
