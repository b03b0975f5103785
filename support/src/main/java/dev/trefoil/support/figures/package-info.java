/**
 * Measured figures for people: tables, charts, and drawings that a window paints or a report or an
 * image file holds.
 */
package dev.trefoil.support.figures;
