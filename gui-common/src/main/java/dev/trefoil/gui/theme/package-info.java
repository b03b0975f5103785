/** The look of the windows: FlatLaf's light and dark themes, colours and icons. */
package dev.trefoil.gui.theme;
