/** Measured figures for people: tables, and drawings that a window shows or a file holds. */
package dev.trefoil.support.figures;
