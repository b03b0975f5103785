/** Small building blocks. All of them show text as it is, never as HTML. */
package dev.trefoil.gui.widget;
