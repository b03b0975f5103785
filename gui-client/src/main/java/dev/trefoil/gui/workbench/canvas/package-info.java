/** Paints drawings, in a window or into a file. */
package dev.trefoil.gui.workbench.canvas;
