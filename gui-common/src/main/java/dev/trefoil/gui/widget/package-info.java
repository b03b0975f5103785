/** The look of the windows, and the components that they are made of. */
package dev.trefoil.gui.widget;
